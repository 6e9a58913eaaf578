// Runs the route, and gives its number of jumps.
vector<int> measure(const Input& road, Reader& reply) {
    int point = 0, lane = 2, jumps = 0, last = road.size() - 1;
    auto run_to = [&](int end) {
        while (point < end) require(road[++point] != lane, "the frog runs into an obstacle");
    };
    for (; !reply.ended(); jumps++) {
        run_to(reply.number(point, last));
        require(reply.number(1, 3) == lane, "a jump leaves a lane that the frog is not in");
        lane = reply.number(1, 3);
        require(road[point] != lane, "a jump lands on an obstacle");
    }
    run_to(last);
    return {jumps};
}
