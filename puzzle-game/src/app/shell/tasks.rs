//! Every kind of slow work, for a worker that has to tell them apart.

use crate::app::menus::{pictures, shelf};
use crate::app::platform::job::wire::{self, kind};
use crate::app::platform::{Answer, Files};
use crate::app::rooms::table;
use crate::app::storage::{self, opening};
use crate::app::widgets::artwork;

pub(crate) fn answer(request: &[u8], files: &dyn Files) -> Answer {
    let kinds = [
        kind::<artwork::Draw>(),
        kind::<opening::Open>(),
        kind::<pictures::tasks::Export>(),
        kind::<pictures::tasks::Film>(),
        kind::<pictures::tasks::Load>(),
        kind::<shelf::card::Glance>(),
        kind::<storage::CopyPicture>(),
        kind::<storage::ExportSave>(),
        kind::<storage::ImportSave>(),
        kind::<table::atlas::CutPieces>(),
    ];
    wire::answer(&kinds, request, files)
}
