//! The frame's words and controls as invisible elements over the canvas. A canvas is only a picture
//! to a screen reader, and the browser tests find their way by these too.

use std::collections::HashMap;

use eframe::egui::accesskit::{
    Action, ActionRequest, Node, NodeId, Role, Toggled, TreeId, TreeUpdate,
};
use eframe::egui::{self, Rect, accesskit_root_id, pos2};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Event, HtmlElement};

use super::page::{Page, css_place};

const NODE: &str = "data-node";

/// The elements, in reading order, each with the node that it was last made to match.
pub(super) struct Outline {
    page: Page,
    shown: Vec<(NodeId, Node, HtmlElement)>,
    zoom: f32,
}

impl Outline {
    pub(super) fn new(page: Page) -> Self {
        Self { page, shown: Vec::new(), zoom: 1.0 }
    }

    /// Matches the elements to a frame. Those that are the same are left alone, which is most.
    pub(super) fn show(&mut self, tree: &TreeUpdate, zoom: f32) -> Result<(), JsValue> {
        let nodes = in_reading_order(tree);
        let is_same = |(old, new): &(&(NodeId, _, _), &(NodeId, _))| old.0 == new.0;
        let kept = self.shown.iter().zip(&nodes).take_while(is_same).count();
        let kept = if zoom == std::mem::replace(&mut self.zoom, zoom) { kept } else { 0 };
        self.shown.drain(kept..).for_each(|(.., element)| element.remove());

        for (place, (id, node)) in nodes.into_iter().enumerate() {
            if place >= kept {
                let element: HtmlElement = self.page.document.create_element("div")?.dyn_into()?;
                element.set_attribute(NODE, &id.0.to_string())?;
                self.page.outline.append_child(&element)?;
                self.shown.push((id, Node::default(), element));
            }
            let (_, old, element) = &mut self.shown[place];
            if old != node {
                describe(element, node, zoom)?;
                old.clone_from(node);
            }
        }
        Ok(())
    }
}

/// A screen reader's click on an element, as an event for egui.
pub(super) fn click(event: &Event) -> Option<egui::Event> {
    let node = event.target()?.dyn_ref::<HtmlElement>()?.get_attribute(NODE)?.parse().ok()?;
    Some(egui::Event::AccessKitActionRequest(ActionRequest {
        action: Action::Click,
        target_tree: TreeId::ROOT,
        target_node: NodeId(node),
        data: None,
    }))
}

/// The nodes that have something to say.
fn in_reading_order(tree: &TreeUpdate) -> Vec<(NodeId, &Node)> {
    let nodes: HashMap<NodeId, &Node> = tree.nodes.iter().map(|(id, node)| (*id, node)).collect();
    let (mut ordered, mut waiting) = (Vec::new(), vec![accesskit_root_id().accesskit_id()]);
    while let Some(id) = waiting.pop() {
        let Some(&node) = nodes.get(&id) else { continue };
        if node.role() != Role::TextRun && node.label().or(node.value()).is_some() {
            ordered.push((id, node));
        }
        waiting.extend(node.children().iter().rev());
    }
    ordered
}

fn describe(element: &HtmlElement, node: &Node, zoom: f32) -> Result<(), JsValue> {
    let words: Vec<&str> = [node.label(), node.value()].into_iter().flatten().collect();
    element.set_text_content(Some(&words.join(": ")));
    let role = match node.role() {
        Role::CheckBox => Some("checkbox"),
        Role::Canvas => Some("figure"),
        Role::Slider => Some("group"),
        _ => node.supports_action(Action::Click).then_some("button"),
    };
    let checked = node.toggled().map(|state| if state == Toggled::True { "true" } else { "false" });
    let attributes = [
        ("role", role),
        ("aria-checked", checked),
        ("aria-disabled", node.is_disabled().then_some("true")),
        ("aria-description", node.description()),
    ];
    for (name, value) in attributes {
        match value {
            Some(value) => element.set_attribute(name, value)?,
            None => element.remove_attribute(name)?,
        }
    }
    let bounds = node.bounds().unwrap_or_default();
    let corner = |x, y| pos2(x as f32, y as f32);
    let place = Rect::from_min_max(corner(bounds.x0, bounds.y0), corner(bounds.x1, bounds.y1));
    element.style().set_css_text(&css_place(place * zoom));
    Ok(())
}
