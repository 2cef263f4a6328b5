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
        Ok(())
    }

    fn call(&mut self, function: &str, signature: &Signature) -> Result<()> {
        let call = format!(
            "{function}({})",
            self.arguments(signature.parameters.len())?
        );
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
                let kind = *lookup(&self.variables, at)?;
                self.push(Expression::atom(variable(at), kind, vec![Place::Local(at)]));
            }
            LocalTee(at) => self
                .step(LocalSet(at))
                .and_then(|()| self.step(LocalGet(at)))?,
            GlobalGet(at) => {
                lookup(&self.module.globals, at)?;
                self.push(Expression::atom(format!("G{at}"), Type::I32, vec![shared]));
            }
            Load {
                to,
                bytes,
                signed,
                offset,
            } => self.apply(|address| address.plus(offset).load(to, bytes, signed))?,
            IsZero => self.apply(Expression::equals_zero)?,
            Count(count) => self.apply(|value| value.count(count))?,
            Convert { to, signed_bytes } => self.apply(|value| value.convert(to, signed_bytes))?,
            Binary(operation) => {
                let right = self.pop()?;
                self.apply(|left| left.binary(operation, right))?;
            }
            Select => {
                let (condition, no) = (self.pop()?, self.pop()?);
                self.apply(|yes| condition.select(yes, no))?;
            }
            Call(index) => {
                self.calls.insert(index);
                self.call(
                    &format!("F{index}"),
                    &lookup(&self.module.functions, index)?.signature,
                )?;
            }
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
        }
        Ok(())
    }
}
