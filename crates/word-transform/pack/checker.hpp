// Follows the derivation, and gives its number of steps, or -1 if the reply says that there is none.
vector<int> measure(const Input& puzzle, Reader& reply) {
    if (reply.take_word("NO") && reply.take_word("ANSWER!")) return {-1};
    require(reply.take_word(puzzle.start), "the derivation does not begin with the start");
    auto expect = [&](const char* keyword) { require(reply.take_word(keyword), "a step is not in its form"); };
    string word = puzzle.start;
    int steps = 0;
    for (; !reply.ended(); steps++) {
        string result = reply.word();
        Rule rule;
        expect("by");
        rule.first = reply.word();
        expect("->");
        rule.second = reply.word();
        expect("at");
        size_t at = reply.number(0, word.size());
        require(count(puzzle.rules.begin(), puzzle.rules.end(), rule) > 0, "a step uses no rule");
        require(word.compare(at, rule.first.size(), rule.first) == 0, "a rule does not match at its position");
        require(word.replace(at, rule.first.size(), rule.second) == result, "a step has a wrong result");
    }
    require(word == puzzle.goal, "the derivation does not end at the goal");
    return {steps};
}
