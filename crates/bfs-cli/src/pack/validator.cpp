// Exits with 42 if standard input is a valid test, and with 43 if it is not.
int main() {
    try {
        Reader in(cin, Reader::EXACT);
        read_input(in);
        require(in.ended(), "the input goes on after its end");
        return 42;
    } catch (const runtime_error& error) {
        cerr << error.what() << '\n';
        return 43;
    }
}
