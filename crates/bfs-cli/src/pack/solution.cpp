int main() {
    ios::sync_with_stdio(false);
    Reader in(cin, Reader::LOOSE);
    solve(read_input(in));
}
