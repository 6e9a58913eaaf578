void solve(const Input& road) {
    const int NEVER = 1000000000;
    // The fewest jumps that bring the frog to each lane at the current point.
    vector<int> jumps = {1, 0, 1};
    for (int blocked : road) {
        if (blocked != 0) jumps[blocked - 1] = NEVER;
        int fewest = *min_element(jumps.begin(), jumps.end());
        for (int lane = 1; lane <= 3; lane++) {
            if (lane != blocked) jumps[lane - 1] = min(jumps[lane - 1], fewest + 1);
        }
    }
    cout << *min_element(jumps.begin(), jumps.end()) << '\n';
}
