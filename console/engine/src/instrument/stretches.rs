//! Divides a function into stretches: instructions that all run if the first does, short of a trap.
//!
//! A stretch begins wherever a branch may or may not lead. After a block that nothing jumps out of, the stretch from
//! before the block goes on. A branch to certain death, such as a failed bounds check, is counted as no branch.

use wasmparser::Operator;

pub struct Stretch {
    /// The index of its first instruction.
    pub start: usize,
    pub kind: Kind,
}

#[derive(Clone, Copy)]
pub enum Kind {
    /// At the start of the function or of a loop.
    Repeated,
    /// It runs at most once for each run of an earlier stretch.
    After { earlier: usize },
    /// It ends in `unreachable`.
    Doomed,
}

pub struct Stretches {
    pub list: Vec<Stretch>,
    /// For each instruction, an index into the list.
    pub of_instruction: Vec<usize>,
}

struct OpenBlock {
    stretch_before: usize,
    /// Whether a branch to it leads only to `unreachable`.
    is_doomed: bool,
    /// The depth of the outermost block that anything within it branches to.
    outermost_target: usize,
}

pub fn stretches(code: &[Operator]) -> Stretches {
    let doom = Doom::of(code);
    let mut list = vec![Stretch { start: 0, kind: Kind::Repeated }];
    let mut of_instruction = Vec::with_capacity(code.len());
    let mut open = vec![OpenBlock { stretch_before: 0, is_doomed: false, outermost_target: 0 }];
    let mut current = 0;
    for (index, operator) in code[..code.len() - 1].iter().enumerate() {
        of_instruction.push(current);
        if let Operator::Block { .. } | Operator::Loop { .. } | Operator::If { .. } = operator {
            let is_doomed = doom.of_branch_to[index];
            open.push(OpenBlock { stretch_before: current, is_doomed, outermost_target: open.len() });
        }
        let depth = open.len() - 1;
        let after = |earlier| Some(if doom.from[index + 1] { Kind::Doomed } else { Kind::After { earlier } });
        let new = match operator {
            Operator::Loop { .. } => Some(Kind::Repeated),
            Operator::If { .. } | Operator::Else => after(open[depth].stretch_before),
            Operator::End => {
                let block = open.pop().expect("the code is valid");
                let outer = &mut open[depth - 1];
                outer.outermost_target = outer.outermost_target.min(block.outermost_target);
                current = block.stretch_before;
                if block.outermost_target < depth || doom.from[index + 1] { after(current) } else { None }
            }
            _ => match farthest_branch(operator, &open) {
                Some(target) => {
                    open[depth].outermost_target = open[depth].outermost_target.min(target);
                    after(current)
                }
                None => None,
            },
        };
        if let Some(kind) = new {
            current = list.len();
            list.push(Stretch { start: index + 1, kind });
        }
    }
    of_instruction.push(current);
    Stretches { list, of_instruction }
}

/// The depth of the outermost block that an instruction may branch to and survive.
fn farthest_branch(operator: &Operator, open: &[OpenBlock]) -> Option<usize> {
    let surviving = |relative_depth: u32| {
        let depth = open.len() - 1 - relative_depth as usize;
        if open[depth].is_doomed { None } else { Some(depth) }
    };
    match operator {
        Operator::Br { relative_depth } | Operator::BrIf { relative_depth } => surviving(*relative_depth),
        Operator::BrTable { targets } => {
            targets.targets().flatten().chain([targets.default()]).filter_map(surviving).min()
        }
        Operator::Return => Some(0),
        _ => None,
    }
}

/// For each instruction.
struct Doom {
    /// Whether the code from here runs straight into `unreachable`.
    from: Vec<bool>,
    /// Whether it opens a block whose end does.
    of_branch_to: Vec<bool>,
}

impl Doom {
    fn of(code: &[Operator]) -> Self {
        use Operator::*;
        let mut doom = Self { from: vec![false; code.len() + 1], of_branch_to: vec![false; code.len()] };
        let mut ends = Vec::new();
        for (index, operator) in code.iter().enumerate().rev() {
            doom.from[index] = match operator {
                Unreachable => true,
                Br { .. } | BrIf { .. } | BrTable { .. } | Return | If { .. } | Else | Loop { .. } => false,
                _ => doom.from[index + 1],
            };
            match operator {
                End => ends.push(doom.from[index]),
                Block { .. } | If { .. } => doom.of_branch_to[index] = ends.pop() == Some(true),
                // A branch to a loop goes to its start.
                Loop { .. } => drop(ends.pop()),
                _ => {}
            }
        }
        doom
    }
}
