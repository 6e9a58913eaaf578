using Rule = pair<string, string>;

struct Input {
    string start, goal;
    vector<Rule> rules;
};

Rule read_pair(Reader& in) {
    Rule words;
    words.first = in.word();
    in.expect(" ");
    words.second = in.word();
    in.expect("\n");
    for (int length : {int(words.first.size()), int(words.second.size())}) {
        require(1 <= length && length <= LONGEST_STRING, "a string is empty or too long");
    }
    return words;
}

Input read_input(Reader& in) {
    Rule ends = read_pair(in);
    vector<Rule> rules;
    do rules.push_back(read_pair(in));
    while (!in.ended());
    require(int(rules.size()) <= MOST_RULES, "there are too many rules");
    return {ends.first, ends.second, rules};
}
