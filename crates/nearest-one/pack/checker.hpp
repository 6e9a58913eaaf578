// The distance from each cell to the source that the reply gives for it.
vector<int> measure(const Input& matrices, Reader& reply) {
    vector<int> distances;
    for (const Matrix& matrix : matrices) {
        int rows = matrix.size(), cols = matrix[0].size();
        for (int at = 0; at < rows * cols; at++) {
            int row = reply.number(0, rows - 1);
            reply.expect(",");
            int col = reply.number(0, cols - 1);
            require(matrix[row][col] == SOURCE[0], "there is no source at a place that is given");
            distances.push_back(abs(row - at / cols) + abs(col - at % cols));
        }
    }
    return distances;
}
