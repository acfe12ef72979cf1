//! Puts a wasm module's functions in the order of their names. That brings the copies of a generic
//! function together, where gzip can see that they are alike. wasm-bindgen orders them by size.

use std::collections::HashMap;
use std::convert::Infallible;

use wasm_encoder::reencode::{Error, Reencode};
use wasm_encoder::{CodeSection, FunctionSection, Module};
use wasmparser::{
    CodeSectionReader, CustomSectionReader, FunctionSectionReader, KnownCustom, Name, Parser,
    Payload, TypeRef,
};

/// The same module in that order, and without its names or any other custom section.
pub(crate) fn sort_functions(wasm: &[u8]) -> Result<Vec<u8>, Error> {
    let mut sorted = Module::new();
    Order::by_name(wasm)?.parse_core_module(&mut sorted, Parser::new(0), wasm)?;
    Ok(sorted.finish())
}

struct Order {
    /// Imported functions have the first indices, and keep them.
    imported: u32,
    /// The new index of each of the others, by its old one.
    indices: HashMap<u32, u32>,
}

impl Order {
    fn by_name(wasm: &[u8]) -> Result<Self, Error> {
        let (mut imported, mut defined, mut names) = (0, 0, HashMap::new());
        for payload in Parser::new(0).parse_all(wasm) {
            match payload? {
                Payload::ImportSection(imports) => {
                    for import in imports.into_imports() {
                        imported += u32::from(matches!(import?.ty, TypeRef::Func(_)));
                    }
                }
                Payload::FunctionSection(functions) => defined = functions.count(),
                Payload::CustomSection(section) => names.extend(function_names(&section)?),
                _ => {}
            }
        }
        let mut old: Vec<u32> = (imported..imported + defined).collect();
        old.sort_by_key(|index| names.get(index));
        Ok(Self { imported, indices: old.into_iter().zip(imported..).collect() })
    }

    /// Reorders a section that has one entry for each function of the module's own.
    fn arrange<T>(
        &self,
        section: impl IntoIterator<Item = wasmparser::Result<T>>,
    ) -> Result<Vec<T>, Error> {
        let mut entries = Vec::new();
        for (old, entry) in (self.imported..).zip(section) {
            entries.push((self.indices.get(&old).copied(), entry?));
        }
        entries.sort_by_key(|&(new, _)| new);
        Ok(entries.into_iter().map(|(_, entry)| entry).collect())
    }
}

fn function_names<'a>(section: &CustomSectionReader<'a>) -> Result<Vec<(u32, &'a str)>, Error> {
    let KnownCustom::Name(kinds) = section.as_known() else { return Ok(Vec::new()) };
    for kind in kinds {
        if let Name::Function(names) = kind? {
            return names.into_iter().map(|name| Ok(name.map(|it| (it.index, it.name))?)).collect();
        }
    }
    Ok(Vec::new())
}

impl Reencode for Order {
    type Error = Infallible;

    fn function_index(&mut self, old: u32) -> Result<u32, Error> {
        Ok(self.indices.get(&old).copied().unwrap_or(old))
    }

    fn parse_function_section(
        &mut self,
        functions: &mut FunctionSection,
        section: FunctionSectionReader<'_>,
    ) -> Result<(), Error> {
        for signature in self.arrange(section)? {
            functions.function(signature);
        }
        Ok(())
    }

    fn parse_code_section(
        &mut self,
        code: &mut CodeSection,
        section: CodeSectionReader<'_>,
    ) -> Result<(), Error> {
        self.arrange(section)?.into_iter().try_for_each(|body| self.parse_function_body(code, body))
    }

    fn parse_custom_section(
        &mut self,
        _: &mut Module,
        _: CustomSectionReader<'_>,
    ) -> Result<(), Error> {
        Ok(())
    }
}
