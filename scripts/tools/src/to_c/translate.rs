//! Turns one WebAssembly function into a C function.
//!
//! The operand stack holds C expressions, so a run of instructions folds into one
//! statement. An expression is saved in a variable only when something that it reads
//! is about to change. Blocks and loops become labels.

use super::callee::{self, variable, Callee};
use super::decode::{Body, Module};
use super::expression::{Expression, Place, SIGNED};
use super::instruction::{self, Instruction};
use super::reader::{unsupported, Reader, Type};
use super::words::words;
use crate::Result;
use std::collections::BTreeSet;

/// Longer expressions are saved, to stay far from any compiler's nesting limit.
const LONGEST_EXPRESSION: usize = 120;

pub struct Translated {
    /// The declarations and the statements between the function's braces.
    pub variables: String,
    pub statements: String,
    pub calls: BTreeSet<Callee>,
    /// How many bytes it takes of the stack in memory.
    pub frame: u64,
    /// The variable for which Z stands in `statements`. It is `G-frame` and never changes.
    pub base: Option<String>,
}

struct Block {
    label: usize,
    is_loop: bool,
    has_result: bool,
    stack_height: usize,
}

enum Line {
    Statement(String),
    /// Gives this variable that value.
    Save(String, String),
    /// Written only if something jumps to it.
    Label(usize),
}

struct Translator<'a> {
    module: &'a Module<'a>,
    result: Option<Type>,
    /// The parameters, the locals, then the saved expressions.
    variables: Vec<Type>,
    /// The variables for saved expressions, and whether each may still be needed.
    saved: Vec<(usize, bool)>,
    stack: Vec<Expression>,
    blocks: Vec<Block>,
    lines: Vec<Line>,
    labels: usize,
    /// The labels that are in use. Each is named after its place here.
    jumped_to: Vec<usize>,
    calls: BTreeSet<Callee>,
    frame: u64,
    /// The stack pointer has been read, so the next operation subtracts the frame from it.
    frame_follows: bool,
    /// The local that was given the frame's address, and is read as Z from then on.
    base: Option<usize>,
    /// The local of each assignment.
    assigned: Vec<usize>,
    reachable: bool,
}

pub fn body(module: &Module, callee: Callee) -> Result<Translated> {
    let (statements, calls) = match callee {
        Callee::Function(index) => match module.functions[index].body {
            Body::Code(code) => return function(module, index, code),
            Body::Imported(name) => (callee::import(name)?.into(), BTreeSet::new()),
        },
        Callee::Table(index) => callee::table(module, index),
    };
    Ok(Translated {
        variables: String::new(),
        statements,
        calls,
        frame: 0,
        base: None,
    })
}

fn function(module: &Module, index: usize, code: &[u8]) -> Result<Translated> {
    let signature = &module.functions[index].signature;
    let code = &mut Reader(code);
    let mut variables = signature.parameters.clone();
    for (count, kind) in locals(code)? {
        variables.resize(variables.len() + count, kind);
    }
    let mut translator = Translator {
        module,
        result: signature.result,
        variables,
        stack: Vec::new(),
        blocks: Vec::new(),
        lines: Vec::new(),
        labels: 0,
        jumped_to: Vec::new(),
        calls: BTreeSet::new(),
        saved: Vec::new(),
        frame: 0,
        frame_follows: false,
        base: None,
        assigned: Vec::new(),
        reachable: true,
    };
    loop {
        match instruction::decode(code)? {
            Instruction::End if translator.blocks.is_empty() => break,
            // A silent call that cannot return is a panic, and the `unreachable` after it will do.
            Instruction::Call(callee)
                if code.0.first() == Some(&0) && is_silent(module, callee) => {}
            instruction => translator.step(instruction)?,
        }
    }
    if translator.reachable && signature.result.is_some() {
        translator.step(Instruction::Return)?;
    }
    let (mut statements, mut base) = (translator.statements(), None);
    if let Some(local) = translator.base {
        match translator
            .assigned
            .iter()
            .filter(|&&at| at == local)
            .count()
        {
            1 => base = Some(variable(local)),
            _ => statements = statements.replace('Z', &variable(local)),
        }
    }
    Ok(Translated {
        variables: translator.declarations(signature.parameters.len(), &statements),
        statements,
        calls: translator.calls,
        frame: translator.frame,
        base,
    })
}

/// Whether a function is sure not to read, write or exit, even through others.
fn is_silent(module: &Module, index: usize) -> bool {
    let (mut seen, mut wanted) = (BTreeSet::from([index]), vec![index]);
    while let Some(index) = wanted.pop() {
        let Body::Code(code) = module.functions[index].body else {
            return false;
        };
        let code = &mut Reader(code);
        if locals(code).is_err() {
            return false;
        }
        while !code.0.is_empty() {
            match instruction::decode(code) {
                Ok(Instruction::Call(callee)) if seen.insert(callee) => wanted.push(callee),
                Ok(Instruction::CallIndirect(_)) | Err(_) => return false,
                Ok(_) => {}
            }
        }
    }
    true
}

fn locals(code: &mut Reader) -> Result<Vec<(usize, Type)>> {
    code.list(|local| Ok((local.index()?, local.value_type()?)))
}

impl Translator<'_> {
    fn declarations(&self, parameters: usize, statements: &str) -> String {
        let mut text = String::new();
        let words = BTreeSet::from_iter(words(statements));
        for kind in [Type::I32, Type::I64] {
            let own = (parameters..self.variables.len()).filter(|&at| self.variables[at] == kind);
            let names: Vec<String> = own
                .map(variable)
                .filter(|name| words.contains(&name[..]))
                .map(|name| name + "=0")
                .collect();
            if !names.is_empty() {
                text += &format!("V {} {};", kind.name(), names.join(","));
            }
        }
        text
    }

    fn statements(&self) -> String {
        let mut text = String::new();
        for line in &self.lines {
            match line {
                Line::Statement(statement) => text += statement,
                Line::Save(name, value) => text += &format!("{name}={value};"),
                Line::Label(label) => text.extend(self.name_of(*label).map(|name| name + ":")),
            }
        }
        if text.ends_with(':') {
            text + ";"
        } else {
            text
        }
    }

    fn name_of(&self, label: usize) -> Option<String> {
        self.jumped_to
            .iter()
            .position(|&used| used == label)
            .map(variable)
    }

    /// The top operand, for a statement that reads nothing else. If the last line only
    /// saved it, that line is taken back.
    fn pop_whole(&mut self) -> Result<String> {
        let text = self.pop()?.text;
        let whole = match self.lines.last() {
            Some(Line::Save(name, value)) if text == *name => value.clone(),
            Some(Line::Save(name, value)) if text == format!("!{name}") => format!("!({value})"),
            _ => return Ok(text),
        };
        self.lines.pop();
        Ok(whole)
    }

    fn emit(&mut self, statement: String) {
        self.lines.push(Line::Statement(statement));
    }

    fn pop(&mut self) -> Result<Expression> {
        let floor = self.blocks.last().map_or(0, |block| block.stack_height);
        let top = if self.stack.len() > floor {
            self.stack.pop()
        } else {
            None
        };
        top.map_or_else(|| unsupported("an operand from outside its block"), Ok)
    }

    /// The top `count` operands as a list of arguments.
    fn arguments(&mut self, count: usize) -> Result<String> {
        let mut texts = (0..count)
            .map(|_| Ok(self.pop()?.text))
            .collect::<Result<Vec<_>>>()?;
        texts.reverse();
        Ok(texts.join(","))
    }

    /// Evaluates `text` here and now, into a variable that nothing else writes.
    fn save(&mut self, text: &str, kind: Type) -> Expression {
        let free = self
            .saved
            .iter()
            .position(|&(at, needed)| !needed && self.variables[at] == kind);
        let at = free.map_or(self.variables.len(), |free| self.saved.swap_remove(free).0);
        if free.is_none() {
            self.variables.push(kind);
        }
        self.saved.push((at, true));
        let name = variable(at);
        self.lines.push(Line::Save(name.clone(), text.into()));
        Expression::atom(name, kind, Vec::new())
    }

    fn save_operand(&mut self, at: usize) {
        let Expression { text, kind, .. } = self.stack[at].clone();
        self.stack[at] = self.save(&text, kind);
    }

    fn save_readers(&mut self, changes: impl Fn(Place) -> bool) {
        for at in 0..self.stack.len() {
            if self.stack[at].reads.iter().any(|&place| changes(place)) {
                self.save_operand(at);
            }
        }
    }

    /// Emits a statement that changes `place`.
    fn change(&mut self, place: Place, statement: String) {
        self.save_readers(|read| read == place);
        self.emit(statement);
    }

    /// The label that leaves the block `depth` levels out, or repeats the loop.
    fn label(&mut self, depth: usize) -> Result<String> {
        match self.blocks.iter().rev().nth(depth) {
            Some(block) if block.is_loop || !block.has_result => {
                Ok(self.name_of(block.label).unwrap_or_else(|| {
                    self.jumped_to.push(block.label);
                    variable(self.jumped_to.len() - 1)
                }))
            }
            _ => unsupported("a branch that carries a value or leaves the function"),
        }
    }

    /// Emits a statement after which control does not go on.
    fn leave(&mut self, statement: String) {
        self.emit(statement);
        self.reachable = false;
    }

    fn push(&mut self, mut value: Expression) {
        if value.text.len() > LONGEST_EXPRESSION {
            value = self.save(&value.text, value.kind);
        }
        self.stack.push(value);
    }

    /// Replaces the top operand by an expression of it.
    fn apply(&mut self, operation: impl FnOnce(Expression) -> Expression) -> Result<()> {
        self.pop().map(|operand| self.push(operation(operand)))
    }

    /// Saves the top `count` operands, which are about to be read with a sign, unless they are
    /// atoms. GCC 4.4.0 moves a signed cast into the expression under it, and so gets
    /// `(W)(I)(b<a?b:a)` and `(I)(0-c)/(I)3` wrong.
    fn save_for_signed_cast(&mut self, count: usize) {
        for at in self.stack.len().saturating_sub(count)..self.stack.len() {
            if !self.stack[at].is_atom() {
                self.save_operand(at);
            }
        }
    }

    fn begin_block(&mut self, is_loop: bool, has_result: bool) {
        self.save_readers(|_| true);
        self.labels += 1;
        let (label, stack_height) = (self.labels, self.stack.len());
        if is_loop {
            self.lines.push(Line::Label(label));
        }
        self.blocks.push(Block {
            label,
            is_loop,
            has_result,
            stack_height,
        });
    }

    fn end_block(&mut self) -> Result<()> {
        let block = self.blocks.pop().ok_or("a block ends twice")?;
        // LLVM gives a block a result only where its end is never reached.
        if self.reachable && (block.has_result || self.stack.len() != block.stack_height) {
            return unsupported("a block that yields a value");
        }
        self.stack.truncate(block.stack_height);
        if !block.is_loop {
            self.lines.push(Line::Label(block.label));
            self.reachable |= self.jumped_to.contains(&block.label);
        }
        Ok(())
    }

    fn call(&mut self, callee: Callee) -> Result<()> {
        self.calls.insert(callee);
        let signature = callee.signature(self.module);
        let arguments = self.arguments(signature.parameters.len())?;
        let call = match self.module.product.map(Callee::Function) {
            Some(product) if product == callee => format!("Mul({callee},{arguments})"),
            _ => format!("{callee}({arguments})"),
        };
        self.save_readers(|read| read == Place::MemoryOrGlobal);
        match signature.result {
            Some(kind) => {
                let result = self.save(&call, kind);
                self.push(result);
            }
            None => self.emit(call + ";"),
        }
        Ok(())
    }

    fn step(&mut self, instruction: Instruction) -> Result<()> {
        use Instruction::*;
        let shared = Place::MemoryOrGlobal;
        if self.stack.is_empty() {
            self.saved.iter_mut().for_each(|saved| saved.1 = false);
        }
        match instruction {
            Block {
                is_loop,
                has_result,
            } => self.begin_block(is_loop, has_result),
            End => self.end_block()?,
            _ if !self.reachable => {}
            Nop => {}
            Constant(kind, value) => self.push(Expression::constant(kind, value)),
            LocalGet(at) => {
                let kind = self.variables[at];
                let name = if self.base == Some(at) {
                    "Z".into()
                } else {
                    variable(at)
                };
                self.push(Expression::atom(name, kind, vec![Place::Local(at)]));
            }
            LocalTee(at) => self
                .step(LocalSet(at))
                .and_then(|()| self.step(LocalGet(at)))?,
            StackGet => {
                self.frame_follows = true;
                let kind = self.module.address;
                self.push(Expression::atom("G".into(), kind, vec![shared]));
            }
            Load {
                to,
                bytes,
                signed,
                offset,
            } => self.apply(|address| address.plus(offset).load(to, bytes, signed))?,
            IsZero => self.apply(Expression::equals_zero)?,
            Count(count) => self.apply(|value| value.count(count))?,
            Convert { to, signed_bytes } => {
                if signed_bytes.is_some() {
                    self.save_for_signed_cast(1);
                }
                self.apply(|value| value.convert(to, signed_bytes))?;
            }
            Binary(operation) => {
                if matches!(operation, instruction::Binary::Signed(_)) {
                    self.save_for_signed_cast(2);
                }
                let right = self.pop()?;
                if std::mem::take(&mut self.frame_follows) {
                    self.frame = self.frame.max(right.constant.unwrap_or(0));
                }
                self.apply(|left| left.binary(operation, right))?;
            }
            Select => {
                let (condition, no) = (self.pop()?, self.pop()?);
                // GCC 4.4.0 reads `(I)a<(I)100?a:100` as an unsigned minimum (its bug 39867).
                if SIGNED.iter().any(|cast| condition.text.contains(cast)) {
                    let saved = self.save(&condition.text, Type::I32);
                    self.apply(|yes| saved.select(yes, no))?;
                } else {
                    self.apply(|yes| condition.blend(yes, no))?;
                }
            }
            Call(index) => self.call(Callee::Function(index))?,
            CallIndirect(index) => self.call(Callee::Table(index))?,
            Unreachable => self.leave("X;".into()),
            Return if self.result.is_none() => self.leave("return;".into()),
            Return => {
                let value = self.pop_whole()?;
                self.leave(format!("return {value};"));
            }
            Branch(depth) => {
                let jump = format!("K {};", self.label(depth)?);
                self.leave(jump);
            }
            BranchIf(depth) => {
                let statement = format!("J({}){};", self.pop_whole()?, self.label(depth)?);
                self.emit(statement);
            }
            BranchTable(depths, default) => {
                let mut statement = format!("switch({}){{", self.pop()?.text);
                for (case, depth) in depths
                    .into_iter()
                    .enumerate()
                    .filter(|case| case.1 != default)
                {
                    statement += &format!("case {case}:K {};", self.label(depth)?);
                }
                statement += &format!("default:K {};}}", self.label(default)?);
                self.leave(statement);
            }
            Drop => drop(self.pop()?),
            LocalSet(at) => {
                let value = self.pop_whole()?;
                self.change(Place::Local(at), format!("{}={value};", variable(at)));
                self.assigned.push(at);
                if self.base.is_none() && value == format!("G-{}", self.frame) {
                    self.base = Some(at);
                }
            }
            StackSet => {
                let statement = format!("Stack({});", self.pop()?.text);
                self.change(shared, statement);
            }
            Store { bytes, offset } => {
                let (value, address) = (self.pop()?.text, self.pop()?.plus(offset));
                self.change(shared, format!("{}={value};", address.memory(bytes)));
            }
            MemoryCopy | MemoryFill => {
                let function = if matches!(instruction, MemoryCopy) {
                    "Copy"
                } else {
                    "Fill"
                };
                let statement = format!("{function}({});", self.arguments(3)?);
                self.change(shared, statement);
            }
        }
        Ok(())
    }
}
