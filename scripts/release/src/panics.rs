//! Makes each panic trap at once, so that its message, its location and the code that prints them can be left out.
//!
//! Every check is still made, and a failed one still stops the program. Stable Rust has no flag for this.

use std::ops::Range;

use eyre::Result;
use wasm_encoder::{CustomSection, Encode, Module, RawSection};
use wasmparser::{BinaryReader, FunctionBody, Operator, Parser, Payload, RelocationEntry, TypeRef};

/// The opcode of `unreachable`.
const TRAP: u8 = 0x00;

/// The same module with traps in the place of its panics. Nothing moves, so its other relocations still hold.
pub fn trap_at_once(wasm: &[u8]) -> Result<Vec<u8>> {
    let (mut trapping, mut panics) = (wasm.to_vec(), Vec::new());
    let (mut imported, mut code_start) = (0, 0);
    for payload in Parser::new(0).parse_all(wasm) {
        match payload? {
            Payload::ImportSection(imports) => {
                for import in imports.into_imports() {
                    imported += u32::from(matches!(import?.ty, TypeRef::Func(_)));
                }
            }
            Payload::CodeSectionStart { unchecked_range, .. } => code_start = unchecked_range.start,
            Payload::CodeSectionEntry(body) => panics.extend(panics_in(&body, imported)?),
            _ => {}
        }
    }
    for panic in &panics {
        trapping[bytes(panic.clone())?].fill(TRAP);
    }

    let is_gone = |offset: u32| {
        let place = code_start + u64::from(offset);
        panics
            .get(panics.partition_point(|panic| panic.end <= place))
            .is_some_and(|panic| panic.contains(&place))
    };
    let mut module = Module::new();
    for payload in Parser::new(0).parse_all(wasm) {
        match payload? {
            // The splitter follows these to find what is used.
            Payload::CustomSection(section) if section.name() == "reloc.CODE" => {
                let data = relocations_without(section.data(), is_gone)?.into();
                module.section(&CustomSection { name: section.name().into(), data });
            }
            other if let Some((id, range)) = other.as_section() => {
                module.section(&RawSection { id, data: &trapping[bytes(range)?] });
            }
            _ => {}
        }
    }
    Ok(module.finish())
}

/// Where a function calls one of the module's own that never returns, each with the instructions that lead up to it
/// since the last branch or call.
fn panics_in(body: &FunctionBody, imported: u32) -> Result<Vec<Range<u64>>> {
    let mut operators = body.get_operators_reader()?;
    let (mut found, mut start, mut call_start) = (Vec::new(), operators.original_position(), None);
    while !operators.eof() {
        let (operator, place) = operators.read_with_offset()?;
        found.extend(
            call_start.take().filter(|_| operator == Operator::Unreachable).map(|start| start..place),
        );
        match operator {
            Operator::Call { function_index } if function_index >= imported => call_start = Some(start),
            Operator::Call { .. }
            | Operator::CallIndirect { .. }
            | Operator::Block { .. }
            | Operator::Loop { .. }
            | Operator::If { .. }
            | Operator::Else
            | Operator::End
            | Operator::Br { .. }
            | Operator::BrIf { .. }
            | Operator::BrTable { .. }
            | Operator::Return => {}
            _ => continue,
        }
        start = operators.original_position();
    }
    Ok(found)
}

/// The contents of a section of relocations, without those at some offsets.
fn relocations_without(section: &[u8], is_gone: impl Fn(u32) -> bool) -> Result<Vec<u8>> {
    let (mut reader, mut kept) = (BinaryReader::new(section, 0), Vec::new());
    let target = reader.read_var_u32()?;
    for _ in 0..reader.read_var_u32()? {
        let start = reader.current_position();
        if !is_gone(reader.read::<RelocationEntry>()?.offset) {
            kept.push(&section[start..reader.current_position()]);
        }
    }
    let mut contents = Vec::new();
    target.encode(&mut contents);
    kept.len().encode(&mut contents);
    contents.extend(kept.concat());
    Ok(contents)
}

/// A range of the module, for indexing its bytes.
fn bytes(range: Range<u64>) -> Result<Range<usize>> {
    Ok(range.start.try_into()?..range.end.try_into()?)
}
