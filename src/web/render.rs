//! Turns widgets into elements. It changes only what differs, so focus and caret stay put.

use wasm_bindgen::JsValue;
use web_sys::{Element, Node};

use super::{canvas, js};
use crate::game::{Squares, Widget};

const SVG: &str = "http://www.w3.org/2000/svg";
const HTML: &str = "http://www.w3.org/1999/xhtml";

/// Makes an element that shows `old` show `new`. An element that becomes the current one of
/// its list is left in `current`, to be scrolled to once it has its place.
pub fn patch(element: &Element, old: &Widget, new: &Widget, current: &mut Option<Element>) {
    if old == new {
        return;
    }
    if old.text != new.text || old.children.is_empty() && !new.children.is_empty() {
        // Changing a text node is quicker than replacing it, for the layout too.
        let is_reworded = !old.text.is_empty() && !new.text.is_empty();
        set_text(is_reworded.then(|| element.first_child()).flatten().as_ref().unwrap_or(element), &new.text);
        patch_children(element, &[], &new.children, current);
    } else {
        patch_children(element, &old.children, &new.children, current);
    }
    // After the children, since a list's value must be among its options.
    for (name, _) in old.attributes.iter().filter(|(name, _)| new.attribute(name).is_none()) {
        set_attribute(element, name, None);
    }
    for (name, value) in new.attributes.iter().filter(|(name, value)| old.attribute(name) != Some(value)) {
        set_attribute(element, name, Some(value));
        if *name == "aria-current" {
            *current = Some(element.clone());
        }
    }
    if let Some((area, painter)) = new.picture.as_ref().filter(|_| old.picture != new.picture) {
        js::set_length(element, "width", area.width.into());
        canvas::draw(element, *area, painter);
    }
}

/// Without the marks that override the direction of writing: in a title, they would reverse the words after it.
pub fn set_text(node: &Node, text: &str) {
    node.set_text_content(Some(
        &text.replace(|letter| matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}'), ""),
    ));
}

/// Keeps the children that are alike at the start and at the end, and replaces those between.
fn patch_children(parent: &Element, old: &[Widget], new: &[Widget], current: &mut Option<Element>) {
    let is_alike = |(old, new): &(&Widget, &Widget)| old.tag == new.tag && key(old) == key(new);
    let start = old.iter().zip(new).take_while(is_alike).count();
    let end = old[start..].iter().rev().zip(new[start..].iter().rev()).take_while(is_alike).count();
    let (old_end, new_end) = (old.len() - end, new.len() - end);

    let mut next = parent.first_element_child();
    for index in 0..=old.len() {
        if index == old_end {
            for widget in &new[start..new_end] {
                let namespace = if matches!(widget.tag, "svg" | "path") { SVG } else { HTML };
                let Ok(element) = js::document().create_element_ns(Some(namespace), widget.tag) else {
                    continue;
                };
                patch(&element, &Widget::default(), widget, current);
                let _ = parent.insert_before(&element, next.as_deref());
            }
        }
        let Some(element) = next.take().filter(|_| index < old.len()) else { return };
        next = element.next_element_sibling();
        if index < start {
            patch(&element, &old[index], &new[index], current);
        } else if index < old_end {
            element.remove();
        } else {
            patch(&element, &old[index], &new[index - old_end + new_end], current);
        }
    }
}

/// Makes the board for screen readers show `new`, square by square while its shape stays.
pub fn patch_squares(old: Option<&Squares>, new: Option<&Squares>) {
    let holder = js::element("squares");
    let is_alike =
        |(old, new): &(&Squares, &Squares)| (old.columns, old.cells.len()) == (new.columns, new.cells.len());
    let Some(((old, new), table)) = old.zip(new).filter(is_alike).zip(holder.first_element_child()) else {
        let [old, new] = [old, new].map(|squares| Vec::from_iter(squares.map(Squares::table)));
        return patch_children(&holder, &old, &new, &mut None);
    };
    if old.label != new.label {
        set_attribute(&table, "aria-label", Some(&new.label));
    }
    for (index, (before, after)) in
        old.cells.iter().zip(&new.cells).enumerate().filter(|(_, pair)| pair.0 != pair.1)
    {
        let child = |parent: Element, index: usize| parent.children().item(index as u32);
        if let Some(cell) =
            child(table.clone(), index / new.columns).and_then(|row| child(row, index % new.columns))
        {
            patch(&cell, &old.cell(before), &new.cell(after), &mut None);
        }
    }
}

/// What makes a widget the same one after a change: its command's name, or its control's key.
fn key(widget: &Widget) -> Option<&str> {
    let command = widget.attribute("data-command").map(command_name);
    let labelled = widget.children.last().filter(|_| widget.tag == "label");
    command.or(labelled.unwrap_or(widget).attribute("data-key"))
}

/// A command without its argument.
pub fn command_name(command: &str) -> &str {
    command.split(':').next().unwrap_or_default()
}

fn set_attribute(element: &Element, name: &str, value: Option<&str>) {
    match (name, value) {
        // These attributes are only defaults. Setting an equal value would move the caret.
        ("checked", _) => js::set(element, name, &JsValue::from(value.is_some())),
        ("value", Some(value)) if js::text(element, name) != value => js::set(element, name, &value.into()),
        ("value", _) => {}
        // A strict Content-Security-Policy forbids the attribute, but not this.
        ("style", _) => js::set(&js::get(element, name), "cssText", &value.unwrap_or_default().into()),
        (_, Some(value)) => drop(element.set_attribute(name, value)),
        (_, None) => drop(element.remove_attribute(name)),
    }
}
