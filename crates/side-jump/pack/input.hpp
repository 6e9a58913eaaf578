// The blocked lane at each point, or 0.
using Input = vector<int>;

Input read_input(Reader& in) {
    Input road;
    if (IS_ARRAY) {
        in.expect("[");
        do road.push_back(in.number(0, 3));
        while (in.take(','));
        in.expect("]\n");
    } else {
        road.resize(in.number(2, MOST_POINTS));
        for (size_t point = 0; point < road.size(); point++) {
            in.expect(point == 0 ? "\n" : " ");
            road[point] = in.number(0, 3);
        }
        in.expect("\n");
    }
    require(2 <= road.size() && int(road.size()) <= MOST_POINTS, "the road is too short or too long");
    require(road.front() == 0 && road.back() == 0, "both ends must be free");
    return road;
}
