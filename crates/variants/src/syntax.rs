//! IR text cut into statements, with their spelling kept.
//!
//! IR is edited as text because LLVM 22's printer writes attributes that an older `llc`
//! cannot read. Nothing here validates: the compiler judges every edited module.

use regex::{Captures, Regex};
use std::fmt;
use std::sync::LazyLock;

/// A string, a comment, or a name with its sigil.
static TOKEN: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r#"[%@!]?"[^"]*"|;.*|[%@!#$][-a-zA-Z0-9_.$\\]+"#).unwrap());

static TYPE: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"^(?:(?:i[0-9]+|half|bfloat|float|double|ptr)\**$|[<\[{%])").unwrap()
});

/// One function, among top-level items that stay text.
#[derive(Clone, Debug)]
pub struct Module {
    pub before: Vec<String>,
    pub function: Function,
    pub after: Vec<String>,
}

#[derive(Clone, Debug)]
pub struct Function {
    /// From `define` to the name.
    pub head: String,
    pub parameters: Vec<String>,
    pub attributes: Vec<String>,
    /// Instructions and labels.
    pub body: Vec<String>,
}

/// A view of one statement of a body.
pub struct Instruction<'a> {
    pub text: &'a str,
    pub result: Option<&'a str>,
    /// For a call, the callee without its `@`.
    pub operation: &'a str,
    pub is_call: bool,
    pub operands: Vec<Operand<'a>>,
}

#[derive(Clone)]
pub struct Operand<'a> {
    /// Empty for what is no value, such as an alignment.
    pub ty: String,
    /// The last word: a name, or the end of a constant.
    pub value: &'a str,
}

impl Module {
    /// `definition` counts the functions with a body, from 0. Comments are dropped.
    pub fn parse(text: &str, definition: usize) -> Option<Module> {
        let text = TOKEN.replace_all(text, |token: &Captures| match &token[0] {
            comment if comment.starts_with(';') => String::new(),
            other => other.to_owned(),
        });
        let is_open = |item: &str| item.starts_with("define") && !item.ends_with('}');
        let mut before = statements(&text, is_open);
        let definitions = before.iter().enumerate().filter(|(_, item)| item.starts_with("define"));
        let position = definitions.map(|(position, _)| position).nth(definition)?;
        let after = before.split_off(position + 1);
        let function = Function::parse(&before.pop()?)?;
        Some(Module { before, function, after })
    }

    pub fn items(&self) -> impl Iterator<Item = &String> {
        self.before.iter().chain(&self.after)
    }
}

impl fmt::Display for Module {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let lines = |items: &[String]| items.iter().map(|item| format!("{item}\n")).collect();
        let mut paragraphs =
            vec![lines(&self.before), self.function.to_string(), lines(&self.after)];
        paragraphs.retain(|paragraph| !paragraph.is_empty());
        f.write_str(&paragraphs.join("\n"))
    }
}

impl Function {
    /// `None` unless the text is a whole definition.
    fn parse(text: &str) -> Option<Function> {
        let name = TOKEN.find_iter(text).find(|token| token.as_str().starts_with('@'))?;
        let (head, rest) = text.split_at(name.end());
        let (parameters, rest) = group(rest.trim_start(), '(')?;
        let body_start = top_level(rest).find(|&(_, c)| c == '{')?.0;
        let (body, after) = group(&rest[body_start..], '{')?;
        let owned = |parts: Vec<&str>| parts.into_iter().map(one_line).collect();
        after.trim().is_empty().then(|| Function {
            head: head.into(),
            parameters: owned(split(parameters, |c| c == ',')),
            attributes: owned(words(&rest[..body_start])),
            body: statements(body, |_| false).iter().map(|text| one_line(text)).collect(),
        })
    }

    /// With its `@`, as it is spelt.
    pub fn name(&self) -> &str {
        names(&self.head).last().unwrap_or("@")
    }

    /// Names the numbered values, whose numbers must have no gaps before LLVM 19.
    pub fn name_values(&mut self) {
        let is_number = |text: &str| !text.is_empty() && text.bytes().all(|c| c.is_ascii_digit());
        let named =
            |name: &str| name.strip_prefix('%').filter(|n| is_number(n)).map(|n| format!("%_{n}"));
        // The entry block has no label unless it is given one, and its number follows the parameters'.
        let numbered = |text: &&String| {
            words(text).last().is_none_or(|name| !name.starts_with('%') || named(name).is_some())
        };
        let entry = self.parameters.iter().filter(numbered).count();
        let is_labelled = self.body.first().is_some_and(|first| first.ends_with(':'));
        let mention = format!("%{entry}");
        if !is_labelled && self.body.iter().any(|text| names(text).any(|name| name == mention)) {
            self.body.insert(0, format!("{entry}:"));
        }
        for (number, parameter) in
            self.parameters.iter_mut().filter(|text| numbered(&&**text)).enumerate()
        {
            if words(parameter).last().is_some_and(|name| named(name).is_none() && *name != "...") {
                *parameter += &format!(" %{number}");
            }
        }
        for text in self.parameters.iter_mut().chain(&mut self.body) {
            let is_label = text.strip_suffix(':').is_some_and(is_number);
            *text = if is_label { format!("_{text}") } else { rename(text, named) };
        }
    }

    pub fn instructions(&self) -> Vec<Instruction<'_>> {
        self.body.iter().map(|statement| Instruction::parse(statement)).collect()
    }
}

impl fmt::Display for Function {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}({}) ", self.head, self.parameters.join(", "))?;
        self.attributes.iter().try_for_each(|attribute| write!(f, "{attribute} "))?;
        writeln!(f, "{{")?;
        for statement in &self.body {
            let indent = if statement.ends_with(':') { "" } else { "  " };
            writeln!(f, "{indent}{statement}")?;
        }
        writeln!(f, "}}")
    }
}

impl<'a> Instruction<'a> {
    pub fn parse(text: &'a str) -> Instruction<'a> {
        let result =
            names(text).next().filter(|name| text.starts_with(name) && name.starts_with('%'));
        let rest = text[result.map_or(0, str::len)..].trim_start_matches([' ', '=']);
        let all_words = words(rest);
        let is_call = all_words.iter().take(2).any(|&word| word == "call");
        let callee = all_words.iter().find_map(|word| word.strip_prefix('@')?.split_once('('));
        let (operation, operands) = match callee {
            Some((name, arguments)) if is_call => (name, arguments.strip_suffix(')').unwrap_or("")),
            _ => rest.split_once(' ').unwrap_or((rest, "")),
        };
        let mut operands: Vec<_> = split(operands, |c| c == ',').into_iter().map(operand).collect();
        // The second operand of arithmetic and comparisons shares the type of the first.
        if let [first, second] = &mut operands[..]
            && second.ty.is_empty()
            && !matches!(operation, "load" | "alloca" | "extractvalue" | "phi")
        {
            second.ty = first.ty.clone();
        }
        Instruction { text, result, operation, is_call, operands }
    }
}

fn operand(text: &str) -> Operand<'_> {
    let mut words = words(text);
    words.truncate(words.iter().position(|&word| word == "to").unwrap_or(words.len()));
    let value = words.pop().unwrap_or("");
    let mut rest = words.into_iter().skip_while(|word| !TYPE.is_match(word));
    let mut ty = rest.next().unwrap_or("").to_owned();
    rest.take_while(|word| word.starts_with("addrspace(") || word.starts_with('*'))
        .for_each(|word| ty += &format!(" {word}"));
    Operand { ty, value }
}

/// The names that the text mentions, with their sigils.
pub fn names(text: &str) -> impl Iterator<Item = &str> {
    TOKEN.find_iter(text).map(|token| token.as_str()).filter(|token| !token.starts_with(['"', ';']))
}

/// The text with each name replaced by what `new` gives for it, if anything.
pub fn rename(text: &str, new: impl Fn(&str) -> Option<String>) -> String {
    let replace = |token: &Captures| new(&token[0]).unwrap_or_else(|| token[0].into());
    TOKEN.replace_all(text, replace).into_owned()
}

/// The function, global, type, attribute group or metadata node that a top-level item defines.
pub fn defined_by(line: &str) -> Option<&str> {
    if line.starts_with("declare") || line.starts_with("define") {
        return names(line).find(|name| name.starts_with('@'));
    }
    names(line).next().filter(|name| line.trim_start_matches("attributes ").starts_with(name))
}

/// The words of the text, where a string or a bracketed group is part of one word.
pub fn words(text: &str) -> Vec<&str> {
    split(text, char::is_whitespace)
}

/// The lines of the text, each joined with the next while it is unfinished.
fn statements(text: &str, is_open: impl Fn(&str) -> bool) -> Vec<String> {
    let mut statements: Vec<String> = Vec::new();
    for line in split(text, |c| c == '\n') {
        match statements.last_mut() {
            Some(last) if last.ends_with([',', '=']) || is_open(last) => {
                *last += &format!(" {line}")
            }
            _ => statements.push(line.into()),
        }
    }
    statements
}

fn one_line(text: &str) -> String {
    text.lines().map(str::trim).collect::<Vec<_>>().join(" ")
}

/// The characters outside strings and brackets, the outermost brackets included.
fn top_level(text: &str) -> impl Iterator<Item = (usize, char)> {
    let (mut depth, mut quoted) = (0usize, false);
    text.char_indices().filter(move |&(_, c)| {
        quoted ^= c == '"';
        if quoted {
            return false;
        }
        depth = depth.saturating_sub(matches!(c, ')' | ']' | '}' | '>').into());
        let outside = depth == 0;
        depth += usize::from(matches!(c, '(' | '[' | '{' | '<'));
        outside
    })
}

/// The trimmed, non-empty parts between top-level separators, which are single bytes.
fn split(text: &str, is_separator: impl Fn(char) -> bool) -> Vec<&str> {
    let ends = top_level(text).filter(|&(_, c)| c.is_ascii() && is_separator(c)).map(|(at, _)| at);
    let mut start = 0;
    let part = |end: usize| text[std::mem::replace(&mut start, end + 1)..end].trim();
    ends.chain([text.len()]).map(part).filter(|part| !part.is_empty()).collect()
}

/// The inside of the bracketed group that the text starts with, and what follows it.
fn group(text: &str, opener: char) -> Option<(&str, &str)> {
    let (end, _) = top_level(text).nth(1).filter(|_| text.starts_with(opener))?;
    Some((&text[1..end], &text[end + 1..]))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn operands(text: &str) -> Vec<(String, &str)> {
        Instruction::parse(text).operands.into_iter().map(|one| (one.ty, one.value)).collect()
    }

    #[test]
    fn operands_have_their_types() {
        let typed = |ty: &str, value| (ty.to_owned(), value);
        assert_eq!(operands("%s = add nsw i32 %a, %b"), [typed("i32", "%a"), typed("i32", "%b")]);
        assert_eq!(operands("%w = zext <2 x i1> %m to <2 x i8>"), [typed("<2 x i1>", "%m")]);
        assert_eq!(
            operands("store volatile half 1.0, half addrspace(3)* %p, align 2")[..2],
            [typed("half", "1.0"), typed("half addrspace(3)*", "%p")]
        );
        let call = "%m = tail call i32 @llvm.umin.i32(i32 noundef %a, i32 7) #1";
        assert_eq!(operands(call), [typed("i32", "%a"), typed("i32", "7")]);
        assert_eq!(Instruction::parse(call).operation, "llvm.umin.i32");
    }

    #[test]
    fn layout_comments_and_odd_names_do_not_confuse_it() {
        let module = Module::parse(
            "@s = constant [2 x i8] c\";}\" ; {\n\
             define void @first() { ret void }\n\
             define { i32 } @\"a;\\22b\"(i32 %x,\n  i32 %y) \"k\"=\"{\"\n{\n\
             %z = add i32 %x,\n %y ; )\n ret { i32 } { i32 1 }\n}\n",
            1,
        );
        assert_eq!(
            module.unwrap().to_string(),
            "@s = constant [2 x i8] c\";}\"\ndefine void @first() { ret void }\n\n\
             define { i32 } @\"a;\\22b\"(i32 %x, i32 %y) \"k\"=\"{\" {\n  \
             %z = add i32 %x, %y\n  ret { i32 } { i32 1 }\n}\n"
        );
    }

    #[test]
    fn no_text_makes_it_panic() {
        let pieces =
            ["define ", "@f", "(", ")", "{", "}", "\n", "\"", "%é", ",", "=", "call ", "\\"];
        let mut random = fastrand::Rng::with_seed(1);
        let mut parsed = 0;
        for _ in 0..5000 {
            let text: String = (0..14).map(|_| pieces[random.usize(..pieces.len())]).collect();
            if let Some(module) = Module::parse(&format!("define @g() {{\n{text}\n}}\n{text}"), 0) {
                assert_eq!(module.function.instructions().len(), module.function.body.len());
                parsed += 1;
            }
        }
        assert!(parsed > 100);
    }
}
