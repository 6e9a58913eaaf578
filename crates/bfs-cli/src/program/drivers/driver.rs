
// Calls the bare `impl Solution` that stands before this.
mod judge_driver {
    /// A value that can be read from the front of a text like `[["1","0"]]`.
    pub trait Argument {
        fn take(text: &mut &str) -> Self;
    }

    impl Argument for i32 {
        fn take(text: &mut &str) -> Self {
            let (digits, rest) = text.split_at(text.find([',', ']']).unwrap());
            *text = rest;
            digits.parse().unwrap()
        }
    }

    impl Argument for char {
        fn take(text: &mut &str) -> Self {
            let (quoted, rest) = text.split_at(3);
            *text = rest;
            quoted.chars().nth(1).unwrap()
        }
    }

    impl<T: Argument> Argument for Vec<T> {
        fn take(text: &mut &str) -> Self {
            let mut items = Vec::new();
            while let Some(rest) = text.strip_prefix(['[', ',']) {
                *text = rest;
                items.push(T::take(text));
            }
            *text = text.strip_prefix(']').unwrap();
            items
        }
    }
}

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let answer = Solution::METHOD(judge_driver::Argument::take(&mut &input[..]));
    std::fs::write("answer.out", format!("{answer:?}").replace(' ', "")).unwrap();
}
