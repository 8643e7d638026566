//! Laying out the parts of a value as the standard library's `debug_struct` and its like do.
//!
//! Over several lines, those builders do the work. On one line, the text is gathered here and handed
//! on in large pieces, since each write to a `Formatter` is an indirect call.

use core::fmt::{self, Debug, Formatter};

use crate::base::prelude::*;

/// The most text that is gathered before it is handed on.
const MAX_GATHERED: usize = 256;

/// A part of a value. Its `Debug` prints it to an [`Output`] of its own.
pub(super) trait Part: Debug {
    fn print(&self, output: &mut Output<'_, '_>) -> fmt::Result;
}

pub(super) struct Output<'o, 'f> {
    formatter: &'o mut Formatter<'f>,
    /// What has not been written yet. It has no capacity until a value with parts is met.
    gathered: String,
}

impl<'f> Output<'_, 'f> {
    pub(super) fn print(part: &impl Part, formatter: &mut Formatter<'f>) -> fmt::Result {
        let mut output = Output {
            formatter,
            gathered: String::new(),
        };
        part.print(&mut output)?;
        output.formatter().map(drop)
    }

    /// The formatter, with all the earlier text written to it.
    #[inline]
    pub(super) fn formatter(&mut self) -> Result<&mut Formatter<'f>, fmt::Error> {
        if !self.gathered.is_empty() {
            self.formatter.write_str(&self.gathered)?;
            self.gathered.clear();
        }
        Ok(self.formatter)
    }

    #[inline]
    pub(super) fn write(&mut self, text: &str) -> fmt::Result {
        if self.gathered.capacity() - self.gathered.len() < text.len() {
            return self.formatter()?.write_str(text);
        }
        self.gathered.push_str(text);
        Ok(())
    }

    /// Writes a string as its `Debug` does.
    pub(super) fn quoted(&mut self, text: &str) -> fmt::Result {
        let needs_no_escape = |byte| matches!(byte, b' '..=b'~') && byte != b'"' && byte != b'\\';
        if !text.bytes().all(needs_no_escape) {
            return Debug::fmt(text, self.formatter()?);
        }
        self.write("\"")?;
        self.write(text)?;
        self.write("\"")
    }

    /// Whether the parts of a value go on one line. If so, this makes room to gather them.
    #[inline]
    fn starts_one_line(&mut self) -> bool {
        if self.gathered.capacity() > 0 {
            return true;
        }
        if self.formatter.alternate() {
            return false;
        }
        self.gathered.reserve(MAX_GATHERED);
        true
    }

    /// `Name { a: 1, b: 2 }`
    pub(super) fn named<P: Part>(
        &mut self,
        name: &str,
        fields: impl Iterator<Item = (&'static str, P)>,
    ) -> fmt::Result {
        if !self.starts_one_line() {
            let mut builder = self.formatter.debug_struct(name);
            for (name, field) in fields {
                builder.field(name, &field);
            }
            return builder.finish();
        }
        self.write(name)?;
        let mut has_fields = false;
        for (name, field) in fields {
            if has_fields {
                self.write(", ")?;
            } else {
                self.write(" { ")?;
            }
            self.write(name)?;
            self.write(": ")?;
            field.print(self)?;
            has_fields = true;
        }
        if has_fields { self.write(" }") } else { Ok(()) }
    }

    /// `Name(1, 2)`, or with no name `(1, 2)`.
    pub(super) fn tuple(
        &mut self,
        name: &str,
        fields: impl ExactSizeIterator<Item: Part>,
    ) -> fmt::Result {
        let len = fields.len();
        if len == 0 {
            return self.write(if name.is_empty() { "()" } else { name });
        }
        if !self.starts_one_line() {
            let mut builder = self.formatter.debug_tuple(name);
            for field in fields {
                builder.field(&field);
            }
            return builder.finish();
        }
        self.write(name)?;
        self.write("(")?;
        self.separated(fields)?;
        if name.is_empty() && len == 1 {
            self.write(",")?;
        }
        self.write(")")
    }

    /// `[1, 2]`
    pub(super) fn list(&mut self, elements: impl Iterator<Item: Part>) -> fmt::Result {
        if !self.starts_one_line() {
            return self.formatter.debug_list().entries(elements).finish();
        }
        self.write("[")?;
        self.separated(elements)?;
        self.write("]")
    }

    /// `{1, 2}`
    pub(super) fn set(&mut self, members: impl Iterator<Item: Part>) -> fmt::Result {
        if !self.starts_one_line() {
            return self.formatter.debug_set().entries(members).finish();
        }
        self.write("{")?;
        self.separated(members)?;
        self.write("}")
    }

    /// `{1: 2, 3: 4}`
    pub(super) fn map<P: Part>(&mut self, entries: impl Iterator<Item = (P, P)>) -> fmt::Result {
        if !self.starts_one_line() {
            return self.formatter.debug_map().entries(entries).finish();
        }
        self.write("{")?;
        for (index, (key, value)) in entries.enumerate() {
            if index > 0 {
                self.write(", ")?;
            }
            key.print(self)?;
            self.write(": ")?;
            value.print(self)?;
        }
        self.write("}")
    }

    #[inline]
    fn separated(&mut self, parts: impl Iterator<Item: Part>) -> fmt::Result {
        for (index, part) in parts.enumerate() {
            if index > 0 {
                self.write(", ")?;
            }
            part.print(self)?;
        }
        Ok(())
    }
}
