//! One failure that an event, a status or a text records.

use std::ops::Range;

use bindery_model::{Event, Field, HasMeta, Kind, Location, Log, Meta, ObjectRef, Pod, SourceKind, Text};

use super::message::{self, Name, Subject};
use super::signs::{Sign, Step};
use super::{Hit, Passage, lines};
use crate::{Cause, Finding, Place, Severity, causes};

/// Of a message that a log repeats, only the last ones are read.
const MAX_REPEATS: usize = 1000;
const MAX_QUOTE: usize = 300;
const LABEL: &str = "recorded here";

#[derive(Clone, Debug)]
pub(crate) struct Record {
    pub(crate) sign: &'static Sign,
    pub(crate) step: Step,
    pub(crate) values: Vec<String>,
    pub(crate) subject: Subject,
    /// The whole message.
    pub(crate) message: String,
    pub(crate) place: Place,
    /// `None` for an event or a status.
    pub(crate) log: Option<Log>,
    /// Orders the records of one log, or of events: a time if there is one, else a position.
    pub(super) moment: (Text, usize),
    quote: String,
}

impl Record {
    pub(super) fn of_event(event: &Event) -> Vec<Self> {
        let place = Place::from(event.field("message"));
        let mut records = Self::of_message(&format!("Warning {} {}", event.reason, event.message), |_| place.clone());
        let position = event.meta.origin.span().filter(|_| event.last_seen.is_empty()).map_or(0, |span| span.start);
        for record in &mut records {
            record.moment = (event.last_seen.clone(), position);
            record.quote = quote(&event.message);
            record.subject.take_from(event);
        }
        records
    }

    /// Why the scheduler found no node, where the reasons are of storage.
    pub(super) fn of_status(pod: &Pod) -> Vec<Self> {
        let Some(message) = &pod.status.unschedulable else { return Vec::new() };
        Self::of_message(message, |_| pod.field("status.conditions").into())
    }

    /// Each with the span of its whole message.
    pub(super) fn of_log(log: &Log) -> Vec<(Range<usize>, Self)> {
        let text = &log.source.text;
        let whole = Passage::new(text);
        let hits = message::all_patterns().flat_map(|pattern| whole.last_spans(pattern, MAX_REPEATS));
        let mut spans: Vec<_> = hits.map(|hit| lines::message_around(text, hit)).collect();
        spans.sort_by_key(|span| (span.start, std::cmp::Reverse(span.end)));
        spans.dedup_by(|later, earlier| later.end <= earlier.end);
        let in_message = |span: Range<usize>| {
            let start = span.start;
            let locate =
                |hit: &Hit| Location { source: log.source.clone(), span: start + hit.span.start..start + hit.span.end };
            let records = Self::of_message(&text[span.clone()], |hit| locate(hit).into()).into_iter();
            records
                .map(move |it| (span.clone(), Self { log: Some(log.clone()), moment: (Text::default(), start), ..it }))
        };
        spans.into_iter().flat_map(in_message).collect()
    }

    fn of_message(text: &str, place: impl Fn(&Hit) -> Place) -> Vec<Self> {
        let passage = Passage::new(text);
        let record = |(sign, step, hit): (&'static Sign, Step, Hit)| Self {
            sign,
            step,
            subject: Subject::of(&passage),
            message: text.to_owned(),
            place: place(&hit),
            log: None,
            moment: Default::default(),
            quote: quote(&text[text[..hit.span.start].rfind('\n').map_or(0, |end| end + 1)..]),
            values: hit.values,
        };
        message::signs(&passage).into_iter().map(record).collect()
    }

    /// `None` for a success.
    pub(crate) fn cause(&self) -> Option<&'static Cause> {
        causes::by_code(self.sign.code)
    }

    pub(crate) fn is(&self, cause: &Cause) -> bool {
        self.sign.code == cause.code
    }

    /// Whether both come from one log, or both from events, and this one came first.
    pub(super) fn precedes(&self, other: &Self) -> bool {
        let source = |record: &Self| record.log.as_ref().map(|log| std::sync::Arc::as_ptr(&log.source));
        source(self) == source(other) && self.moment < other.moment
    }

    pub(crate) fn proves(&self) -> String {
        let values = self.values.iter().enumerate();
        values.fold(self.sign.proves.to_owned(), |text, (index, value)| text.replace(&format!("{{{index}}}"), value))
    }

    /// Makes an error of a finding that this record bears out. One record is enough to show.
    pub(crate) fn support(&self, finding: Finding) -> Finding {
        let finding = Finding { severity: Severity::Error, ..finding };
        if is_on_record(&finding) {
            return finding;
        }
        self.quoted(finding.related(self.place.clone(), LABEL))
    }

    /// The line of a text is shown as it stands. That of an event is cut anywhere, or is not in a file at all.
    fn quoted(&self, finding: Finding) -> Finding {
        let is_pasted = |field: &Field| field.origin.source().is_some_and(|it| it.kind == SourceKind::Prose);
        let is_shown =
            !self.sign.is_vague && if let Place::Field(field) = &self.place { is_pasted(field) } else { true };
        if is_shown { finding } else { finding.note(format!("the message: {}", self.quote)) }
    }

    /// A finding that rests on this record alone. `what` is the failure, such as "claim a/b stays Pending".
    pub(crate) fn finding(&self, what: &str, about: Option<&ObjectRef>) -> Option<Finding> {
        let cause = self.cause()?;
        let place = Place::Text(self.place.location(), about.cloned());
        let finding = Finding::error(cause, format!("{what}: {}", self.proves())).at(place, LABEL);
        let mut finding = self.quoted(finding).help(first_sentence(cause.fix));
        finding.notes.extend(self.sign.caveat.map(str::to_owned));
        Some(finding)
    }
}

impl Subject {
    pub(super) fn take_from(&mut self, event: &Event) {
        let Some(about) = &event.about else { return };
        let namespace = (!event.meta.namespace_is_guess).then(|| about.namespace.clone());
        let name = Name { name: about.name.clone(), namespace: namespace.clone(), uid: event.about_uid.clone() };
        match about.kind {
            Kind::PersistentVolumeClaim => (self.claim, self.pod) = (Some(name), None),
            Kind::Pod => (self.claim, self.pod) = (None, Some(name)),
            _ => self.claim.iter_mut().chain(&mut self.pod).for_each(|it| it.namespace = namespace.clone()),
        }
    }
}

impl Name {
    pub(crate) fn is(&self, object: &Meta) -> bool {
        self.name == object.id.name
            && (object.namespace_is_guess || self.namespace.as_ref().is_none_or(|it| *it == object.id.namespace))
            && (self.uid.is_none() || object.uid.is_none() || self.uid == object.uid)
    }
}

pub(super) fn is_on_record(finding: &Finding) -> bool {
    finding.related.iter().chain([&finding.primary]).any(|label| label.text == LABEL)
}

/// On one line. Of a mount's long report, the end says what went wrong.
fn quote(message: &str) -> String {
    let telling = message.rsplit_once("Output:").map(|(_, output)| output).filter(|it| !it.trim().is_empty());
    let words = telling.unwrap_or(message).split_whitespace().collect::<Vec<_>>().join(" ");
    if words.len() <= MAX_QUOTE {
        return words;
    }
    let (head, tail) =
        (words.floor_char_boundary(MAX_QUOTE / 3), words.ceil_char_boundary(words.len() - MAX_QUOTE * 2 / 3));
    format!("{} … {}", &words[..head], &words[tail..])
}

/// The opening of a page's fix, as a finding's help.
fn first_sentence(text: &str) -> String {
    let text = text.split("\n\n").next().unwrap_or_default().replace('\n', " ");
    let mut letters = text.split(". ").next().unwrap_or_default().trim_end_matches('.').chars();
    letters.next().map(|first| first.to_lowercase().chain(letters).collect()).unwrap_or_default()
}
