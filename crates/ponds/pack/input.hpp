using Input = vector<string>;

Input read_input(Reader& in) {
    if (IS_ARRAY) return in.array(LONGEST_SIDE, WET + DRY, "\"");
    return in.sized_grid(LONGEST_SIDE, WET + DRY);
}
