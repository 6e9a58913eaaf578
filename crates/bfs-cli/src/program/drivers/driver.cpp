// Calls a bare class. The compiler is told to put the prelude and the class before this file.
namespace judge_driver {
void take(std::istream &in, int &number) { in >> number; }

void take(std::istream &in, char &character) {
    char quote;
    in >> quote >> character >> quote;
}

template <class Item> void take(std::istream &in, std::vector<Item> &items) {
    for (char mark; in >> mark && mark != ']';) {
        items.emplace_back();
        take(in, items.back());
    }
    // With no spare room, the sanitizers see a step past the end.
    items.shrink_to_fit();
}

void put(std::ostream &out, long long number) { out << number; }

template <class Item> void put(std::ostream &out, const std::vector<Item> &items) {
    out << '[';
    for (std::size_t index = 0; index < items.size(); index++) put(out << (index ? "," : ""), items[index]);
    out << ']';
}
}  // namespace judge_driver

int main() {
    PARAMETER argument;
    judge_driver::take(std::cin, argument);
    auto answer = (new Solution())->METHOD(argument);
    std::ofstream file("answer.out");
    judge_driver::put(file, answer);
}
