enum Verdict { RIGHT_ANSWER, WRONG_ANSWER, BAD_TEST };

vector<int> measure_all(const Input& input, istream& text) {
    Reader reply(text, Reader::LOOSE);
    vector<int> lengths = measure(input, reply);
    require(reply.ended(), "the output goes on after the answer");
    return lengths;
}

Verdict judge(const char* input_path, const char* answer_path, istream& output, string& reason) {
    // A fault is the test's until the judge's own files have been read.
    Verdict on_fault = BAD_TEST;
    try {
        ifstream input_file(input_path), answer_file(answer_path);
        Reader in(input_file, Reader::LOOSE);
        Input input = read_input(in);
        vector<int> best = measure_all(input, answer_file);
        on_fault = WRONG_ANSWER;
        require(measure_all(input, output) == best, "not a shortest solution, or none where there is one");
        reason = "the answer is right";
        return RIGHT_ANSWER;
    } catch (const runtime_error& error) {
        reason = error.what();
        return on_fault;
    }
}

// Judges call a checker in one of two ways, and only in that of Kattis is the last path a folder.
int main(int argc, char** argv) {
    if (argc < 4) {
        cerr << "usage: checker INPUT OUTPUT ANSWER, or checker INPUT ANSWER FEEDBACK_DIR < OUTPUT\n";
        return 3;
    }
    string reason;
    ofstream feedback(string(argv[3]) + "/judgemessage.txt");
    if (feedback) {
        const int exit_codes[] = {42, 43, 1};
        Verdict verdict = judge(argv[1], argv[2], cin, reason);
        feedback << reason << '\n';
        return exit_codes[verdict];
    }
    const char* words[] = {"ok ", "wrong answer ", "FAIL "};
    const int exit_codes[] = {0, 1, 3};
    ifstream output(argv[2]);
    Verdict verdict = judge(argv[1], argv[3], output, reason);
    cerr << words[verdict] << reason << '\n';
    return exit_codes[verdict];
}
