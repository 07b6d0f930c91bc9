//! Reads which file of a crate imports what from which other.

use std::collections::{BTreeMap, BTreeSet};

use proc_macro2::{TokenStream, TokenTree};
use syn::visit::{self, Visit};
use syn::{Attribute, UseTree, Visibility};

/// The text of each file, by its path under `src`.
pub type Sources = BTreeMap<String, String>;

/// The file `from` names `item`, which the file `to` defines.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct Import {
    pub from: String,
    pub to: String,
    pub item: String,
}

/// Every import of the library, by `use` or by a path in the code, followed through re-exports.
///
/// Tests, `mod` declarations and re-exports are not imports. A method call names no file, so it isn't one either.
pub fn imports(sources: &Sources) -> BTreeSet<Import> {
    let mut reader = Reader { sources, modules: BTreeMap::new(), current: Vec::new() };
    reader.read_file("lib.rs");
    let mut imports = BTreeSet::new();
    for (place, module) in &reader.modules {
        for path in &module.paths {
            let Some((home, item)) = reader.resolve(place, path) else { continue };
            let (from, to) = (module.file.clone(), reader.modules[&home].file.clone());
            if from != to {
                imports.insert(Import { from, to, item: item.unwrap_or_else(|| home.join("::")) });
            }
        }
    }
    imports
}

/// The segments of a path.
type Path = Vec<String>;

#[derive(Default)]
struct Module {
    file: String,
    /// What each name that a `use` brings in stands for.
    aliases: BTreeMap<String, Path>,
    /// The paths that its code names, as they are written.
    paths: Vec<Path>,
}

struct Reader<'a> {
    sources: &'a Sources,
    modules: BTreeMap<Path, Module>,
    current: Path,
}

impl Reader<'_> {
    /// The module that a path leads to, and the item in it if the path goes on. None for another crate's.
    fn resolve(&self, start: &Path, path: &[String]) -> Option<(Path, Option<String>)> {
        let mut place = start.clone();
        for (index, name) in path.iter().enumerate() {
            let child = [place.as_slice(), std::slice::from_ref(name)].concat();
            let alias = self.modules[&place].aliases.get(name).filter(|alias| alias[0] != *name);
            match (name.as_str(), alias) {
                ("crate", _) => place.clear(),
                ("super", _) => _ = place.pop(),
                ("self", _) => {}
                _ if self.modules.contains_key(&child) => place = child,
                (_, Some(alias)) => match self.resolve(&place, alias)? {
                    (module, None) => place = module,
                    item => return Some(item),
                },
                _ if index == 0 => return None,
                _ => return Some((place, Some(name.clone()))),
            }
        }
        // A lone name that matches a module's is a variable.
        (path.len() > 1).then_some((place, None))
    }

    fn module(&mut self) -> &mut Module {
        self.modules.entry(self.current.clone()).or_default()
    }

    fn read_file(&mut self, file: &str) {
        self.module().file = file.into();
        let syntax = syn::parse_file(&self.sources[file]).unwrap_or_else(|error| panic!("{file}: {error}"));
        self.visit_file(&syntax);
    }

    fn read_use(&mut self, tree: &UseTree, mut path: Path, is_reexport: bool) {
        let (name, alias) = match tree {
            UseTree::Path(step) => {
                path.push(step.ident.to_string());
                return self.read_use(&step.tree, path, is_reexport);
            }
            UseTree::Group(group) => {
                return group.items.iter().for_each(|tree| self.read_use(tree, path.clone(), is_reexport));
            }
            UseTree::Glob(_) => {
                assert!(
                    !is_reexport,
                    "{}: re-export each name, so that it can be followed",
                    self.module().file
                );
                path.push("*".into());
                return self.module().paths.push(path);
            }
            UseTree::Name(leaf) => (&leaf.ident, None),
            UseTree::Rename(leaf) => (&leaf.ident, Some(leaf.rename.to_string())),
        };
        let alias = alias
            .unwrap_or_else(|| if name == "self" { path[path.len() - 1].clone() } else { name.to_string() });
        path.push(name.to_string());
        self.module().aliases.insert(alias, path.clone());
        if !is_reexport {
            self.module().paths.push(path);
        }
    }

    /// A macro's arguments have no known grammar, so any names joined by `::` count as a path.
    fn read_tokens(&mut self, tokens: TokenStream) {
        let (mut path, mut colons) = (Path::new(), 0);
        for token in tokens {
            match token {
                TokenTree::Punct(mark) if mark.as_char() == ':' => {
                    colons += 1;
                    continue;
                }
                TokenTree::Ident(name) if colons == 2 => path.push(name.to_string()),
                TokenTree::Ident(name) => {
                    self.module().paths.push(std::mem::replace(&mut path, vec![name.to_string()]))
                }
                TokenTree::Group(group) => self.read_tokens(group.stream()),
                _ => {}
            }
            colons = 0;
        }
        self.module().paths.push(path);
    }
}

impl Visit<'_> for Reader<'_> {
    fn visit_item_mod(&mut self, item: &syn::ItemMod) {
        if is_for_tests(&item.attrs) {
            return;
        }
        let outer_file = self.module().file.clone();
        self.current.push(item.ident.to_string());
        if item.content.is_some() {
            self.module().file = outer_file;
            visit::visit_item_mod(self, item);
        } else {
            let stem = self.current.join("/");
            let file = format!("{stem}.rs");
            self.read_file(&if self.sources.contains_key(&file) { file } else { format!("{stem}/mod.rs") });
        }
        self.current.pop();
    }

    fn visit_item_use(&mut self, item: &syn::ItemUse) {
        if !is_for_tests(&item.attrs) {
            self.read_use(&item.tree, Path::new(), !matches!(item.vis, Visibility::Inherited));
        }
    }

    fn visit_item_fn(&mut self, item: &syn::ItemFn) {
        if !is_for_tests(&item.attrs) {
            visit::visit_item_fn(self, item);
        }
    }

    fn visit_item_impl(&mut self, item: &syn::ItemImpl) {
        if !is_for_tests(&item.attrs) {
            visit::visit_item_impl(self, item);
        }
    }

    fn visit_path(&mut self, path: &syn::Path) {
        self.module().paths.push(path.segments.iter().map(|segment| segment.ident.to_string()).collect());
        visit::visit_path(self, path);
    }

    fn visit_macro(&mut self, call: &syn::Macro) {
        self.visit_path(&call.path);
        self.read_tokens(call.tokens.clone());
    }

    /// `pub(in crate::sokoban)` imports nothing.
    fn visit_visibility(&mut self, _: &Visibility) {}
}

fn is_for_tests(attributes: &[Attribute]) -> bool {
    let mut lists = attributes.iter().filter_map(|attribute| attribute.meta.require_list().ok());
    lists.any(|list| list.path.is_ident("cfg") && list.tokens.to_string() == "test")
}
