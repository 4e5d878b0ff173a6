mod drawing;
pub struct Bench;
impl Bench {
    fn repeats(&self, n: u32) -> u32 {
        n
    }
}
fn path_from(v: &str) -> std::path::PathBuf {
    std::env::var_os(v).unwrap().into()
}
fn main() {
    drawing::measure(&Bench)
}
