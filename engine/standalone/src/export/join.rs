//! Joins parts of the program into one, with each function once and without their extras.
//!
//! Every part has its own copy of the code that it shares with others, so that it can be loaded alone. A maker's site
//! needs all its parts from the start, and is a quarter smaller without the copies.
//!
//! The parts all have the same types, and import only the main module's memory, table and stack pointer.

use std::collections::{BTreeMap, HashMap};
use std::ops::Range;

use tilefair_lazy::EXTRAS_SECTION;
use wasm_encoder::{
    CodeSection, ConstExpr, DataSection, ElementSection, Elements, Encode, FunctionSection, Module, RawSection,
    SectionId,
};
use wasmparser::{BinaryReaderError, DataKind, ElementItems, ElementKind, FunctionBody, Operator, Parser, Payload};

/// No locals, `unreachable` and `end`.
const TRAP: &[u8] = &[0x00, 0x00, 0x0b];

/// What of a part only its extras need. See [`EXTRAS_SECTION`].
struct Extras<'a> {
    first_segment: usize,
    function_bits: &'a [u8],
}

struct Function<'a> {
    signature: u32,
    body: &'a [u8],
    /// Where its body has the index of another function, and which of all the parts' functions that is.
    calls: Vec<(Range<usize>, usize)>,
}

#[derive(Default)]
struct Program<'a> {
    types: &'a [u8],
    imports: &'a [u8],
    functions: Vec<Function<'a>>,
    /// By their places in the main module's table.
    table: BTreeMap<i32, usize>,
    /// By address.
    data: BTreeMap<i32, &'a [u8]>,
}

pub(super) fn join(parts: &[Vec<u8>]) -> Result<Vec<u8>, BinaryReaderError> {
    let mut program = Program::default();
    parts.iter().try_for_each(|part| program.add(part))?;
    program.bypass_stubs();
    Ok(program.encode(&program.classes()))
}

impl<'a> Extras<'a> {
    fn of(part: &'a [u8]) -> Extras<'a> {
        let list = Parser::new(0).parse_all(part).map_while(Result::ok).find_map(|payload| match payload {
            Payload::CustomSection(section) if section.name() == EXTRAS_SECTION => section.data().split_first_chunk(),
            _ => None,
        });
        let (first_segment, function_bits) = list.unwrap_or((&[u8::MAX; 4], &[]));
        Extras { first_segment: u32::from_le_bytes(*first_segment) as usize, function_bits }
    }

    fn has(&self, function: usize) -> bool {
        self.function_bits.get(function / 8).is_some_and(|bits| bits >> (function % 8) & 1 == 1)
    }
}

impl<'a> Program<'a> {
    fn add(&mut self, part: &'a [u8]) -> Result<(), BinaryReaderError> {
        let (first, extras, mut signatures) = (self.functions.len(), Extras::of(part), Vec::new());
        for payload in Parser::new(0).parse_all(part) {
            match payload? {
                Payload::TypeSection(section) => self.types = &part[section.range()],
                // A part that needs no stack leaves its pointer out.
                Payload::ImportSection(section) if section.range().len() > self.imports.len() => {
                    self.imports = &part[section.range()];
                }
                Payload::FunctionSection(section) => signatures = section.into_iter().collect::<Result<_, _>>()?,
                Payload::CodeSectionEntry(body) => {
                    let index = self.functions.len() - first;
                    let signature = signatures.get(index).copied().unwrap_or_default();
                    self.functions.push(match extras.has(index) {
                        true => Function { signature, body: TRAP, calls: Vec::new() },
                        false => Function { signature, body: &part[body.range()], calls: calls(&body, first)? },
                    });
                }
                Payload::ElementSection(section) => {
                    for element in section {
                        if let wasmparser::Element {
                            kind: ElementKind::Active { offset_expr, .. },
                            items: ElementItems::Functions(functions),
                            ..
                        } = element?
                        {
                            for (place, function) in (offset(&offset_expr)?..).zip(functions) {
                                let function = function? as usize;
                                if !extras.has(function) {
                                    self.table.entry(place).or_insert(first + function);
                                }
                            }
                        }
                    }
                }
                Payload::DataSection(section) => {
                    for data in section.into_iter().take(extras.first_segment) {
                        if let wasmparser::Data { kind: DataKind::Active { offset_expr, .. }, data, .. } = data? {
                            let kept = self.data.entry(offset(&offset_expr)?).or_default();
                            *kept = if data.len() > kept.len() { data } else { kept };
                        }
                    }
                }
                _ => {}
            }
        }
        Ok(())
    }

    /// A part calls another's function by a stub that goes through the table. Here that function may be at hand.
    fn bypass_stubs(&mut self) {
        let direct = |function: &Function<'_>| self.table.get(&stub_target(function)?).copied();
        let targets: Vec<Option<usize>> = self.functions.iter().map(direct).collect();
        for (_, callee) in self.functions.iter_mut().flat_map(|function| &mut function.calls) {
            *callee = targets.get(*callee).copied().flatten().unwrap_or(*callee);
        }
    }

    /// A number for each function, which it shares with those that have the same code and call the same.
    fn classes(&self) -> Vec<usize> {
        let mut classes =
            numbered(self.functions.iter().map(|function| (function.signature, function.without_calls())));
        loop {
            let callees = |function: &Function<'_>| function.calls.iter().map(|(_, callee)| classes[*callee]).collect();
            let finer = numbered(classes.iter().copied().zip(self.functions.iter().map::<Vec<usize>, _>(callees)));
            if finer == classes {
                return classes;
            }
            classes = finer;
        }
    }

    /// One function of each class that the table leads to, in their old order, which has like beside like.
    fn kept(&self, classes: &[usize]) -> Vec<usize> {
        let (mut found, mut wanted) = (BTreeMap::new(), self.table.values().copied().collect::<Vec<_>>());
        while let Some(function) = wanted.pop() {
            if found.insert(classes[function], function).is_none() {
                wanted.extend(self.functions[function].calls.iter().map(|(_, callee)| callee));
            }
        }
        found.into_values().collect()
    }

    fn encode(&self, classes: &[usize]) -> Vec<u8> {
        let kept = self.kept(classes);
        let indexes: HashMap<usize, u32> = kept.iter().map(|&function| classes[function]).zip(0..).collect();
        let index_of = |function: usize| indexes[&classes[function]];
        let (mut signatures, mut code) = (FunctionSection::new(), CodeSection::new());
        for function in kept.iter().map(|&function| &self.functions[function]) {
            signatures.function(function.signature);
            code.raw(&function.with_calls(|callee, body| index_of(callee).encode(body)));
        }
        let (mut elements, table) = (ElementSection::new(), self.table.iter().collect::<Vec<_>>());
        for run in table.chunk_by(|one, next| one.0 + 1 == *next.0) {
            let functions = run.iter().map(|&(_, &function)| index_of(function)).collect();
            elements.active(None, &ConstExpr::i32_const(*run[0].0), Elements::Functions(functions));
        }
        let mut data = DataSection::new();
        for (address, bytes) in self.data_runs() {
            data.active(0, &ConstExpr::i32_const(address), bytes);
        }
        let mut module = Module::new();
        module.section(&RawSection { id: SectionId::Type.into(), data: self.types });
        module.section(&RawSection { id: SectionId::Import.into(), data: self.imports });
        module.section(&signatures).section(&elements).section(&code).section(&data);
        module.finish()
    }

    /// Segments that touch or overlap become one. Where they overlap they agree, being copies of the same constants.
    fn data_runs(&self) -> Vec<(i32, Vec<u8>)> {
        let mut runs: Vec<(i32, Vec<u8>)> = Vec::new();
        for (&address, bytes) in &self.data {
            match runs.last_mut() {
                Some((start, run)) if (address - *start) as usize <= run.len() => {
                    run.extend(bytes.iter().skip(run.len() - (address - *start) as usize));
                }
                _ => runs.push((address, bytes.to_vec())),
            }
        }
        runs
    }
}

impl Function<'_> {
    fn with_calls(&self, write: impl Fn(usize, &mut Vec<u8>)) -> Vec<u8> {
        let (mut body, mut copied) = (Vec::new(), 0);
        for (place, callee) in &self.calls {
            body.extend(&self.body[copied..place.start]);
            write(*callee, &mut body);
            copied = place.end;
        }
        body.extend(&self.body[copied..]);
        body
    }

    fn without_calls(&self) -> Vec<u8> {
        self.with_calls(|_, body| body.push(0))
    }
}

/// Equal keys get equal numbers, counted in order of first sight.
fn numbered<K: Ord>(keys: impl Iterator<Item = K>) -> Vec<usize> {
    let mut numbers = BTreeMap::new();
    let number = |key| {
        let next = numbers.len();
        *numbers.entry(key).or_insert(next)
    };
    keys.map(number).collect()
}

/// `first` is the number, among all the parts' functions, of this part's first.
fn calls(body: &FunctionBody<'_>, first: usize) -> Result<Vec<(Range<usize>, usize)>, BinaryReaderError> {
    let (mut reader, start, mut calls) = (body.get_operators_reader()?, body.range().start, Vec::new());
    while !reader.eof() {
        let (operator, at) = reader.read_with_offset()?;
        if let Operator::Call { function_index }
        | Operator::ReturnCall { function_index }
        | Operator::RefFunc { function_index } = operator
        {
            calls.push((at + 1 - start..reader.original_position() - start, first + function_index as usize));
        }
    }
    Ok(calls)
}

/// The place in the table that a function does nothing but pass its arguments to.
fn stub_target(function: &Function<'_>) -> Option<i32> {
    let body = FunctionBody::new(wasmparser::BinaryReader::new(function.body, 0));
    let (operators, mut passed) = (body.get_operators_reader().ok()?.into_iter().map_while(Result::ok), 0..);
    let is_passed_on = |operator: &Operator<'_>| matches!(operator, Operator::LocalGet { local_index } if Some(*local_index) == passed.next());
    match operators.skip_while(is_passed_on).take(4).collect::<Vec<_>>()[..] {
        [Operator::I32Const { value }, Operator::CallIndirect { type_index, .. }, Operator::End] => {
            (type_index == function.signature).then_some(value)
        }
        _ => None,
    }
}

fn offset(expression: &wasmparser::ConstExpr<'_>) -> Result<i32, BinaryReaderError> {
    Ok(if let Operator::I32Const { value } = expression.get_operators_reader().read()? { value } else { 0 })
}

#[cfg(test)]
mod tests {
    use wasm_encoder::{ImportSection, TypeSection};

    use super::*;

    #[derive(Clone, Copy)]
    enum Body {
        Calls(u32),
        StubOf(i32),
        Does(i32),
        Traps,
    }

    fn module(bodies: &[Body], table: &[(i32, &[u32])], data: &[(i32, &[u8])]) -> Vec<u8> {
        let (mut types, mut signatures, mut code) = (TypeSection::new(), FunctionSection::new(), CodeSection::new());
        let (mut elements, mut memory) = (ElementSection::new(), DataSection::new());
        types.ty().function([], []);
        for body in bodies {
            let mut function = wasm_encoder::Function::new([]);
            match *body {
                Body::Calls(callee) => function.instructions().call(callee).end(),
                Body::StubOf(place) => function.instructions().i32_const(place).call_indirect(0, 0).end(),
                Body::Does(what) => function.instructions().i32_const(what).drop().end(),
                Body::Traps => function.instructions().unreachable().end(),
            };
            signatures.function(0);
            code.function(&function);
        }
        for &(place, functions) in table {
            elements.active(None, &ConstExpr::i32_const(place), Elements::Functions(functions.into()));
        }
        for &(address, bytes) in data {
            memory.active(0, &ConstExpr::i32_const(address), bytes.iter().copied());
        }
        let mut module = Module::new();
        module.section(&types).section(&ImportSection::new()).section(&signatures).section(&elements);
        module.section(&code).section(&memory);
        module.finish()
    }

    #[test]
    fn copies_become_one_and_functions_that_differ_only_in_what_they_call_stay_apart() {
        use Body::*;
        let first = module(&[Calls(1), Does(7), Calls(3), StubOf(9)], &[(1, &[0, 2])], &[(10, b"abc")]);
        let second = module(&[Does(7), Calls(0), Does(8)], &[(3, &[1]), (9, &[2])], &[(12, b"cd"), (20, b"z")]);
        let data: [(i32, &[u8]); 2] = [(10, b"abcd"), (20, b"z")];
        let joined = module(&[Calls(1), Does(7), Calls(3), Does(8)], &[(1, &[0, 2, 0]), (9, &[3])], &data);
        assert_eq!(join(&[first, second]).unwrap(), joined);
    }

    #[test]
    fn extras_are_left_out_unless_another_part_needs_them_for_itself() {
        use Body::*;
        let data: [(i32, &[u8]); 2] = [(10, b"own"), (20, b"extra")];
        let mut first = module(&[Calls(1), Calls(2), Does(7), Does(8)], &[(1, &[0, 1, 2, 3])], &data);
        first.extend(b"\0\x0c\x06extras\x01\0\0\0\x0e");
        let second = module(&[Does(8)], &[(4, &[0])], &[]);
        let joined = module(&[Calls(1), Traps, Does(8)], &[(1, &[0]), (4, &[2])], &data[..1]);
        assert_eq!(join(&[first, second]).unwrap(), joined);
    }
}
