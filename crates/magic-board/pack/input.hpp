// The tiles, clockwise from the top left.
using Input = string;

Input read_input(Reader& in) {
    string target = in.grid(1, 8, START, " ")[0];
    require(is_permutation(target.begin(), target.end(), START.begin()), "a tile is repeated");
    return target;
}
