int main(int argc, char** argv) {
    if (argc < 4) {
        cerr << "usage: checker INPUT ANSWER FEEDBACK_DIR < OUTPUT\n";
        return 1;
    }
    string reason;
    Verdict verdict = judge(argv[1], argv[2], cin, reason);
    ofstream(string(argv[3]) + "/judgemessage.txt") << reason << '\n';
    const int exit_codes[] = {42, 43, 1};
    return exit_codes[verdict];
}
