//! A screen reader cannot read a canvas, so each frame's buttons and text are given to the page.

use std::collections::HashMap;

use eframe::egui::Event;
use eframe::egui::accesskit::{
    Action, ActionRequest, Live, Node, NodeId, Rect, Role, Toggled, TreeId, TreeUpdate,
};

use super::scripts;

/// What the page was last given, in reading order.
#[derive(Default)]
pub(super) struct Mirror(Vec<Element>);

#[derive(PartialEq)]
struct Element {
    id: NodeId,
    text: String,
    /// Each name and its value, which is empty if the element lacks it.
    attributes: [[&'static str; 2]; 4],
    place: Rect,
}

impl Mirror {
    /// `scale` is the page's pixels to a point.
    pub(super) fn reflect(&mut self, update: TreeUpdate, scale: f64) {
        let nodes: HashMap<NodeId, Node> = update.nodes.into_iter().collect();
        let mut waiting: Vec<NodeId> = update.tree.iter().map(|tree| tree.root).collect();
        let mut elements = Vec::new();
        while let Some(id) = waiting.pop() {
            let Some(node) = nodes.get(&id) else { continue };
            match Element::of(id, node, scale) {
                Some(element) => elements.push(element),
                None => waiting.extend(node.children().iter().rev()),
            }
        }
        if elements != self.0 {
            elements.iter().for_each(Element::list);
            scripts::show_elements();
            self.0 = elements;
        }
    }
}

impl Element {
    fn of(id: NodeId, node: &Node, scale: f64) -> Option<Self> {
        let role = match node.role() {
            Role::Button => "button",
            Role::Status => "status",
            Role::TextInput => "textbox",
            Role::Window => return None,
            _ => "",
        };
        let pressed = match node.toggled() {
            Some(Toggled::True) => "true",
            Some(_) => "false",
            None => "",
        };
        let is_live = node.live() == Some(Live::Polite);
        let mut text = node.label().or(node.value())?.to_owned();
        if let Some(percent) = node.numeric_value() {
            text += &format!(" {percent}%");
        }
        let Rect { x0, y0, x1, y1 } = node.bounds()?;
        Some(Self {
            id,
            text,
            attributes: [
                ["role", role],
                ["aria-pressed", pressed],
                [
                    "aria-disabled",
                    if node.is_disabled() { "true" } else { "" },
                ],
                ["aria-live", if is_live { "polite" } else { "" }],
            ],
            place: Rect::new(x0 * scale, y0 * scale, x1 * scale, y1 * scale),
        })
    }

    fn list(&self) {
        let attributes = self.attributes.into_iter().flatten().map(String::from);
        let place = self.place;
        scripts::list_element(
            self.id.0,
            &self.text,
            attributes.collect(),
            &[place.x0, place.y0, place.width(), place.height()],
        );
    }
}

/// A screen reader's press of a button.
pub(super) fn pressed() -> Option<Event> {
    let id = u64::try_from(scripts::take("pressed")).ok()?;
    Some(Event::AccessKitActionRequest(ActionRequest {
        action: Action::Click,
        target_tree: TreeId::ROOT,
        target_node: NodeId(id),
        data: None,
    }))
}
