int main(int argc, char** argv) {
    if (argc < 4) {
        cerr << "usage: checker INPUT OUTPUT ANSWER\n";
        return 3;
    }
    ifstream output(argv[2]);
    string reason;
    Verdict verdict = judge(argv[1], argv[3], output, reason);
    const char* words[] = {"ok ", "wrong answer ", "FAIL "};
    const int exit_codes[] = {0, 1, 3};
    cerr << words[verdict] << reason << '\n';
    return exit_codes[verdict];
}
