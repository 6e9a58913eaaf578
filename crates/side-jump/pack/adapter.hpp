void solve(const Input& road) {
    if (!WANTS_ROUTE) {
        cout << lesson::fewest_jumps(road) << '\n';
        return;
    }
    // It never hurts to jump as late as possible, and into the lane that stays free longest.
    auto next_obstacle = [&](int point, int lane) { return find(road.begin() + point, road.end(), lane); };
    for (int point = 0, lane = 2; point + 1 < int(road.size()); point++) {
        if (road[point + 1] != lane) continue;
        int one = lane % 3 + 1, other = one % 3 + 1;
        int better = next_obstacle(point, one) > next_obstacle(point, other) ? one : other;
        cout << point << ' ' << lane << ' ' << better << '\n';
        lane = better;
    }
}
