using Matrix = vector<string>;
using Input = vector<Matrix>;

Matrix read_matrix(Reader& in) {
    Matrix matrix = READS_ARRAY ? in.array(LONGEST_SIDE, "01") : in.sized_grid(LONGEST_SIDE, "01");
    require(int(matrix.size() * matrix[0].size()) <= MOST_CELLS, "there are too many cells");
    auto has_source = [](const string& row) { return row.find(SOURCE) != string::npos; };
    require(any_of(matrix.begin(), matrix.end(), has_source), "there is no cell to be near");
    return matrix;
}

Input read_input(Reader& in) {
    int count = IS_BATCH ? in.number(1, 1000000) : 1;
    Input matrices;
    while (count-- > 0) {
        if (IS_BATCH) in.expect("\n");
        matrices.push_back(read_matrix(in));
    }
    return matrices;
}
