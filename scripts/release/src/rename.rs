//! Gives the first part's imports and exports the short names that its script uses.

use eyre::Result;
use wasm_encoder::reencode::{Reencode, RoundtripReencoder};
use wasm_encoder::{ExportSection, ImportSection, Module, RawSection};
use wasmparser::{Parser, Payload};

use crate::script::ShortNames;

/// The same module with those names, and without its custom sections, which only tools read.
pub fn rename(wasm: &[u8], short_names: &ShortNames) -> Result<Vec<u8>> {
    let short = |name| short_names.get(name).map_or(name, String::as_str);
    let mut module = Module::new();
    for payload in Parser::new(0).parse_all(wasm) {
        match payload? {
            Payload::ImportSection(imports) => {
                let mut section = ImportSection::new();
                for import in imports.into_imports() {
                    let import = import?;
                    section.import(
                        import.module,
                        short(import.name),
                        RoundtripReencoder.entity_type(import.ty)?,
                    );
                }
                module.section(&section);
            }
            Payload::ExportSection(exports) => {
                let mut section = ExportSection::new();
                for export in exports {
                    let export = export?;
                    section.export(
                        short(export.name),
                        RoundtripReencoder.export_kind(export.kind)?,
                        export.index,
                    );
                }
                module.section(&section);
            }
            Payload::CustomSection(_) => {}
            other => {
                if let Some((id, range)) = other.as_section() {
                    let data = &wasm[usize::try_from(range.start)?..usize::try_from(range.end)?];
                    module.section(&RawSection { id, data });
                }
            }
        }
    }
    Ok(module.finish())
}
