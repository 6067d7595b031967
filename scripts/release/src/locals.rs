//! Numbers every function's locals from the same indices, so that like code has like bytes.
//!
//! Locals are numbered after the parameters, and wasm-opt puts the most used first. That is nearly always the
//! pointer to the stack frame, which would have another number for each count of parameters.

use std::convert::Infallible;
use std::vec;

use eyre::Result;
use wasm_encoder::reencode::{Error, Reencode, utils};
use wasm_encoder::{CodeSection, Function, Instruction, MemArg, Module, ValType};
use wasmparser::{FunctionBody, Parser, Payload};

/// The least index of a local of type `i32`. Few functions have more parameters than this.
const FIRST_I32: usize = 8;
/// The least index of a local of any other type. Few functions have more of type `i32` than fit below it.
const FIRST_OTHER: usize = 32;

/// The same module, with unused locals to fill the gaps below [`FIRST_I32`] and [`FIRST_OTHER`].
pub fn number_alike(wasm: &[u8]) -> Result<Vec<u8>> {
    let (mut by_type, mut by_function) = (Vec::new(), Vec::new());
    for payload in Parser::new(0).parse_all(wasm) {
        match payload? {
            Payload::TypeSection(types) => {
                for signature in types.into_iter_err_on_gc_types() {
                    by_type.push(signature?.params().len());
                }
            }
            Payload::FunctionSection(functions) => {
                for signature in functions {
                    by_function.push(by_type[signature? as usize]);
                }
            }
            _ => {}
        }
    }
    let mut module = Module::new();
    Renumber { parameters: by_function.into_iter() }.parse_core_module(&mut module, Parser::new(0), wasm)?;
    Ok(module.finish())
}

/// Copies a module, with its locals moved up.
struct Renumber {
    /// The number of parameters of each function that is still to be copied.
    parameters: vec::IntoIter<usize>,
}

impl Reencode for Renumber {
    type Error = Infallible;

    /// An alignment is only a hint, and one that never varies costs no bytes.
    fn mem_arg(&mut self, given: wasmparser::MemArg) -> Result<MemArg, Error> {
        Ok(MemArg { align: 0, ..utils::mem_arg(self, given)? })
    }

    fn parse_function_body(&mut self, code: &mut CodeSection, body: FunctionBody) -> Result<(), Error> {
        let parameters = self.parameters.next().expect("every body has a signature");
        let mut locals = Vec::new();
        let mut indices: Vec<_> = (0..parameters).collect();
        for group in body.get_locals_reader()? {
            let (count, kind) = group?;
            let kind = self.val_type(kind)?;
            let least = if kind == ValType::I32 { FIRST_I32 } else { FIRST_OTHER };
            let first = least.max(parameters + locals.len());
            locals.resize(first - parameters, ValType::I32);
            locals.extend(vec![kind; count as usize]);
            indices.extend(first..first + count as usize);
        }

        let mut function = Function::new_with_locals_types(locals);
        for operator in body.get_operators_reader()? {
            let mut instruction = self.instruction(operator?)?;
            if let Instruction::LocalGet(index)
            | Instruction::LocalSet(index)
            | Instruction::LocalTee(index) = &mut instruction
            {
                *index = u32::try_from(indices[*index as usize]).expect("no function has that many locals");
            }
            function.instruction(&instruction);
        }
        code.function(&function);
        Ok(())
    }
}
