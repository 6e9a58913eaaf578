use super::{prune, prune_solver};

/// The names that `library` still declares once it is pruned for `program`.
fn survivors(library: &str, program: &str) -> String {
    let pruned = prune(library, program).unwrap();
    let words: Vec<_> = pruned.split(|c: char| !c.is_alphanumeric()).collect();
    let keywords = ["fn", "struct", "const", "trait", "mod"];
    let names = words.windows(2).filter(|pair| keywords.contains(&pair[0])).map(|pair| pair[1]);
    names.collect::<Vec<_>>().join(" ")
}

#[test]
fn calls_are_followed_through_macros_and_format_strings() {
    let library = r#"
        pub fn a() { println!("{} {LIMIT}", b()); }
        fn b() {}
        fn c() {}
        const LIMIT: u8 = 1;"#;
    assert_eq!(survivors(library, "a()"), "a b LIMIT");
}

#[test]
fn a_method_needs_both_its_name_and_its_type() {
    let library = "
        pub struct A; impl A { pub fn len() {} pub fn spare() {} }
        pub struct B; impl B { pub fn len() {} }";
    assert_eq!(survivors(library, "A.len(); x.spare"), "A len");
}

#[test]
fn an_operator_is_kept_with_its_type() {
    let library = "
        pub struct A; impl Neg for A { fn neg() { flip() } } fn flip() {}
        pub struct B; impl Not for B { fn not() {} }";
    assert_eq!(survivors(library, "-A"), "A neg flip");
}

#[test]
fn a_private_name_means_nothing_elsewhere() {
    let library = "mod far { fn step() {} } pub fn walk(step: u8) {}";
    assert_eq!(survivors(library, "walk(step)"), "walk");
}

#[test]
fn a_trait_that_is_only_imported_is_kept_for_its_methods() {
    let library = "
        mod ext { pub trait Twice { fn twice(); } pub trait Half { fn half(); } }
        use self::ext::{Half, Twice};
        pub fn run() { 1.twice() }";
    assert_eq!(survivors(library, "run()"), "ext Twice twice run");
}

#[test]
fn imports_and_comments_go_with_their_items() {
    let library = "pub use self::m::{a, b as c, d};\nmod m {\n    // On a.\n    pub fn a() {}\n    // On b.\n    pub fn b() {}\n    /// On d.\n    pub fn d() {}\n}\n";
    let pruned = "pub use self::m::b as c;\nmod m {\n    // On b.\n    pub fn b() {}\n}\n";
    assert_eq!(prune(library, "c()").unwrap(), pruned);
}

#[test]
fn an_arm_is_emptied_only_if_nothing_makes_its_variant() {
    let solver = "
        pub enum Algo { Slow, Fast, #[default] Plain }
        pub fn run(algo: Algo) {
            let _ = matches!(algo, Algo::Slow);
            match algo { Algo::Slow => { slow() } Algo::Fast => fast(), Algo::Plain => plain() }
        }
        fn slow() {} fn fast() {} fn plain() {}";
    let pruned = prune_solver(solver, "run(Algo::Fast)").unwrap();
    assert!(pruned.contains("Slow => unreachable!(), Algo::Fast => fast(), Algo::Plain => plain()"));
    assert!(!pruned.contains("fn slow"));
}
