//! Puts a module's functions in an order that compresses well.

use std::convert::Infallible;

use eyre::Result;
use wasm_encoder::reencode::{Error, Reencode};
use wasm_encoder::{CodeSection, FunctionSection, Module};
use wasmparser::{CodeSectionReader, FunctionSectionReader, Parser, Payload, TypeRef};

use crate::similarity;

/// The same module, with each function near those that are like it.
pub fn group_similar_functions(wasm: &[u8]) -> Result<Vec<u8>> {
    let (mut indices, mut bodies) = (Vec::new(), Vec::new());
    for payload in Parser::new(0).parse_all(wasm) {
        match payload? {
            Payload::ImportSection(imports) => {
                for import in imports.into_imports() {
                    if let TypeRef::Func(_) = import?.ty {
                        indices.push(u32::try_from(indices.len())?);
                    }
                }
            }
            Payload::CodeSectionEntry(body) => bodies.push(body.as_bytes()),
            _ => {}
        }
    }

    // Imported functions have the first indices, and keep them.
    let imported = indices.len();
    indices.resize(imported + bodies.len(), 0);
    let order = similarity::order(&bodies);
    for (new, old) in order.iter().enumerate() {
        indices[imported + old] = u32::try_from(imported + new)?;
    }

    let mut module = Module::new();
    Reorder { order, indices }.parse_core_module(&mut module, Parser::new(0), wasm)?;
    Ok(module.finish())
}

/// Copies a module, with its functions in another order.
struct Reorder {
    /// The old places of the module's own functions, in their new order.
    order: Vec<usize>,
    /// The new index of every function, by its old one.
    indices: Vec<u32>,
}

impl Reencode for Reorder {
    type Error = Infallible;

    fn function_index(&mut self, old: u32) -> Result<u32, Error> {
        Ok(self.indices[old as usize])
    }

    fn parse_function_section(
        &mut self,
        new: &mut FunctionSection,
        old: FunctionSectionReader,
    ) -> Result<(), Error> {
        let types = old.into_iter().collect::<Result<Vec<_>, _>>()?;
        for &place in &self.order {
            new.function(types[place]);
        }
        Ok(())
    }

    fn parse_code_section(&mut self, new: &mut CodeSection, old: CodeSectionReader) -> Result<(), Error> {
        let bodies = old.into_iter().collect::<Result<Vec<_>, _>>()?;
        self.order
            .clone()
            .into_iter()
            .try_for_each(|place| self.parse_function_body(new, bodies[place].clone()))
    }
}
