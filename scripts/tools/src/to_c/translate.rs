//! Turns one WebAssembly function into a C function.
//!
//! The operand stack holds C expressions, so a run of instructions folds into one
//! statement. An expression is saved in a variable only when something that it reads
//! is about to change. Blocks and loops become labels.

use super::decode::{Body, Module, Signature};
use super::expression::{Expression, Place};
use super::instruction::{self, Instruction};
use super::reader::{damaged, lookup, unsupported, Reader, Type};
use crate::Result;
use std::collections::BTreeSet;

/// Longer expressions are saved, to stay far from any compiler's nesting limit.
const LONGEST_EXPRESSION: usize = 120;
const MOST_LOCALS: usize = 10_000;

pub struct Translated {
    pub definition: String,
    pub calls: BTreeSet<usize>,
}

struct Block {
    label: usize,
    is_loop: bool,
    has_result: bool,
    stack_height: usize,
}

enum Line {
    Statement(String),
    /// Written only if something jumps to it.
    Label(usize),
}

struct Translator<'a> {
    module: &'a Module<'a>,
    result: Option<Type>,
    /// The parameters, the locals, then the saved expressions.
    variables: Vec<Type>,
    stack: Vec<Expression>,
    blocks: Vec<Block>,
    lines: Vec<Line>,
    labels: usize,
    jumped_to: BTreeSet<usize>,
    calls: BTreeSet<usize>,
    reachable: bool,
}

/// a to z, then a1 to z1 and so on, which no keyword of C or C++ looks like.
fn variable(index: usize) -> String {
    let letter = char::from(b'a' + (index % 26) as u8);
    match index / 26 {
        0 => letter.into(),
        round => format!("{letter}{round}"),
    }
}

pub fn prototype(index: usize, signature: &Signature) -> String {
    let parameters = signature.parameters.iter().enumerate();
    let parameters: Vec<_> = parameters
        .map(|(at, kind)| format!("{} {}", kind.name(), variable(at)))
        .collect();
    let parameters = if parameters.is_empty() {
        "void".into()
    } else {
        parameters.join(",")
    };
    format!(
        "static {} F{index}({parameters})",
        signature.result.map_or("void", Type::name)
    )
}

pub fn function(module: &Module, index: usize, code: &[u8]) -> Result<Translated> {
    let signature = &lookup(&module.functions, index)?.signature;
    let code = &mut Reader(code);
    let mut variables = signature.parameters.clone();
    for (count, kind) in locals(code)? {
        if variables.len().saturating_add(count) > MOST_LOCALS {
            return unsupported("a function with so many variables");
        }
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
        jumped_to: BTreeSet::new(),
        calls: BTreeSet::new(),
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
    if !code.0.is_empty() {
        return damaged("code follows the end of a function");
    }
    if translator.reachable && signature.result.is_some() {
        translator.step(Instruction::Return)?;
    }
    let definition = format!(
        "{}{{{}}}",
        prototype(index, signature),
        translator.body(signature.parameters.len())
    );
    Ok(Translated {
        definition,
        calls: translator.calls,
    })
}

/// Whether a function is sure not to read, write or exit, even through others.
fn is_silent(module: &Module, index: usize) -> bool {
    let (mut seen, mut wanted) = (BTreeSet::from([index]), vec![index]);
    while let Some(index) = wanted.pop() {
        let Some(&Body::Code(code)) = module.functions.get(index).map(|function| &function.body)
        else {
            return false;
        };
        let code = &mut Reader(code);
        if locals(code).is_err() {
            return false;
        }
        while !code.0.is_empty() {
            match instruction::decode(code) {
                Ok(Instruction::Call(callee)) if seen.insert(callee) => wanted.push(callee),
                Ok(_) => {}
                Err(_) => return false,
            }
        }
    }
    true
}

fn locals(code: &mut Reader) -> Result<Vec<(usize, Type)>> {
    code.list(|local| Ok((local.index()?, local.value_type()?)))
}

impl Translator<'_> {
    fn body(&self, parameters: usize) -> String {
        let mut text = String::new();
        for kind in [Type::I32, Type::I64] {
            let own = (parameters..self.variables.len()).filter(|&at| self.variables[at] == kind);
            let names: Vec<String> = own.map(|at| variable(at) + "=0").collect();
            if !names.is_empty() {
                text += &format!("V {} {};", kind.name(), names.join(","));
            }
        }
        for line in &self.lines {
            match line {
                Line::Statement(statement) => text += statement,
                Line::Label(label) if self.jumped_to.contains(label) => {
                    text += &format!("l{label}:")
                }
                Line::Label(_) => {}
            }
        }
        if text.ends_with(':') {
            text + ";"
        } else {
            text
        }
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
        top.map_or_else(|| damaged("an operand is missing"), Ok)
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
        let name = variable(self.variables.len());
        self.variables.push(kind);
        self.emit(format!("{name}={text};"));
        Expression::atom(name, kind, Vec::new())
    }

    fn save_readers(&mut self, changes: impl Fn(Place) -> bool) {
        for at in 0..self.stack.len() {
            if self.stack[at].reads.iter().any(|&place| changes(place)) {
                let Expression { text, kind, .. } = self.stack[at].clone();
                self.stack[at] = self.save(&text, kind);
            }
        }
    }

    /// Emits a statement that changes `place`.
    fn change(&mut self, place: Place, statement: String) {
        self.save_readers(|read| read == place);
        self.emit(statement);
    }

    /// The statement that leaves the block `depth` levels out, or repeats the loop.
    fn jump(&mut self, depth: usize) -> Result<String> {
        match self.blocks.iter().rev().nth(depth) {
            Some(block) if block.is_loop || !block.has_result => {
                self.jumped_to.insert(block.label);
                Ok(format!("goto l{};", block.label))
            }
            _ => unsupported("a branch that carries a value or leaves the function"),
        }
    }

    /// Emits a statement after which control does not go on.
    fn leave(&mut self, statement: String) {
        self.emit(statement);
        self.reachable = false;
    }

    fn step(&mut self, instruction: Instruction) -> Result<()> {
        match instruction {
            Instruction::Block {
                is_loop,
                has_result,
            } => {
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
            Instruction::End => {
                let Some(block) = self.blocks.pop() else {
                    return damaged("a block ends twice");
                };
                // LLVM gives a block a result only where its end is never reached.
                if self.reachable && (block.has_result || self.stack.len() != block.stack_height) {
                    return unsupported("a block that yields a value");
                }
                self.stack.truncate(block.stack_height);
                if !block.is_loop {
                    self.lines.push(Line::Label(block.label));
                    self.reachable |= self.jumped_to.contains(&block.label);
                }
            }
            _ if !self.reachable => {}
            _ => {
                if let Some(value) = self.execute(instruction)? {
                    let is_long = value.text.len() > LONGEST_EXPRESSION;
                    let value = if is_long {
                        self.save(&value.text, value.kind)
                    } else {
                        value
                    };
                    self.stack.push(value);
                }
            }
        }
        Ok(())
    }

    /// Emits what an instruction does, and gives the value that it leaves, if any.
    fn execute(&mut self, instruction: Instruction) -> Result<Option<Expression>> {
        use Instruction::*;
        let shared = Place::MemoryOrGlobal;
        let value = match instruction {
            Constant(kind, value) => Expression::constant(kind, value),
            LocalGet(at) => Expression::atom(
                variable(at),
                *lookup(&self.variables, at)?,
                vec![Place::Local(at)],
            ),
            LocalTee(at) => {
                self.execute(LocalSet(at))?;
                return self.execute(LocalGet(at));
            }
            GlobalGet(at) => {
                lookup(&self.module.globals, at)?;
                Expression::atom(format!("G{at}"), Type::I32, vec![shared])
            }
            Load {
                to,
                bytes,
                signed,
                offset,
            } => self.pop()?.plus(offset).load(to, bytes, signed),
            IsZero => self.pop()?.equals_zero(),
            Count(function) => self.pop()?.count(function),
            Convert { to, signed_bytes } => self.pop()?.convert(to, signed_bytes),
            Binary(operation) => {
                let right = self.pop()?;
                self.pop()?.binary(operation, right)
            }
            Select => {
                let (condition, no, yes) = (self.pop()?, self.pop()?, self.pop()?);
                condition.select(yes, no)
            }
            Call(index) => {
                let signature = &lookup(&self.module.functions, index)?.signature;
                let call = format!("F{index}({})", self.arguments(signature.parameters.len())?);
                self.calls.insert(index);
                self.save_readers(|read| read == shared);
                let Some(kind) = signature.result else {
                    self.emit(call + ";");
                    return Ok(None);
                };
                self.save(&call, kind)
            }
            _ => return self.perform(instruction).map(|()| None),
        };
        Ok(Some(value))
    }

    /// The instructions that leave no value.
    fn perform(&mut self, instruction: Instruction) -> Result<()> {
        use Instruction::*;
        let shared = Place::MemoryOrGlobal;
        match instruction {
            Unreachable => self.leave("X;".into()),
            Return => {
                let value = self.arguments(usize::from(self.result.is_some()))?;
                self.leave(format!("{};", format!("return {value}").trim_end()));
            }
            Branch(depth) => {
                let jump = self.jump(depth)?;
                self.leave(jump);
            }
            BranchIf(depth) => {
                let statement = format!("if({}){}", self.pop()?.text, self.jump(depth)?);
                self.emit(statement);
            }
            BranchTable(depths, default) => {
                let mut statement = format!("switch({}){{", self.pop()?.text);
                for (case, depth) in depths
                    .into_iter()
                    .enumerate()
                    .filter(|case| case.1 != default)
                {
                    statement += &format!("case {case}:{}", self.jump(depth)?);
                }
                statement += &format!("default:{}}}", self.jump(default)?);
                self.leave(statement);
            }
            Drop => drop(self.pop()?),
            LocalSet(at) => {
                lookup(&self.variables, at)?;
                let statement = format!("{}={};", variable(at), self.pop()?.text);
                self.change(Place::Local(at), statement);
            }
            GlobalSet(at) => {
                lookup(&self.module.globals, at)?;
                let statement = format!("G{at}={};", self.pop()?.text);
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
            _ => {}
        }
        Ok(())
    }
}
