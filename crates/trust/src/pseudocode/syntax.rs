//! Parses the pseudocode.

use super::number::{Format, Kind, Number};
use regex::Regex;
use std::rc::Rc;
use std::sync::LazyLock;

#[derive(Debug)]
pub enum Expression {
    Literal(Number),
    Name(String),
    /// `x.u32`: the bits read as a type.
    Typed(Box<Expression>, u32, Kind),
    /// `32'U(x)`: the value converted to a type.
    Cast(Box<Expression>, u32, Kind),
    /// `x[high : low]`, or with one index a bit or an element.
    Index(Box<Expression>, Vec<Expression>),
    /// `{ high, low }`.
    Concatenation(Vec<Expression>),
    Call(String, Vec<Expression>),
    Unary(String, Box<Expression>),
    Binary(String, Box<[Expression; 2]>),
    Select(Box<[Expression; 3]>),
    /// With the operator of `+=` and the like.
    Assignment(Option<String>, Box<[Expression; 2]>),
}

#[derive(Debug)]
pub enum Statement {
    Evaluate(Expression),
    Lambda(String, Rc<Lambda>),
    /// A variable, or with a length an array.
    Declare(String, Number, Option<usize>),
    If(Vec<(Expression, Vec<Statement>)>),
    For(String, [Expression; 2], Vec<Statement>),
    Break,
    Return(Expression),
}

/// Its parameters and its body.
pub type Lambda = (Vec<String>, Vec<Statement>);

/// From the loosest to the tightest.
const OPERATORS: [&[&str]; 11] = [
    &["||"],
    &["&&"],
    &["|"],
    &["^"],
    &["&"],
    &["==", "!=", "<>"],
    &["<", "<=", ">", ">="],
    &["<<", ">>"],
    &["+", "-"],
    &["*", "/", "%"],
    &["**"],
];

type Parsed<T> = Result<T, String>;

struct Parser<'a>(&'a [&'a str]);

pub fn parse(text: &str) -> Parsed<Vec<Statement>> {
    static TOKEN: LazyLock<Regex> = LazyLock::new(|| {
        let operators = r"\*\*|<<|>>|<>|&&|\|\||[-+*&|^<>=!]=";
        Regex::new(&format!(r"//.*|\d+\.\d+F?|\w+(\.[A-Z_]+)?|{operators}|\S")).unwrap()
    });
    let tokens = TOKEN.find_iter(text).map(|token| token.as_str());
    let tokens: Vec<_> = tokens.filter(|token| !token.starts_with("//")).collect();
    let mut parser = Parser(&tokens);
    let statements = parser.block()?;
    parser.expect("").map(|()| statements)
}

fn kind_of(letter: &str, width: u32) -> Parsed<Kind> {
    match letter.to_lowercase().as_str() {
        "u" | "b" => Ok(Kind::Unsigned),
        "i" => Ok(Kind::Signed),
        "f" => Ok(Kind::Float(Format::of(width))),
        "bf" => Ok(Kind::Float(Format::BFLOAT)),
        _ => Err(format!("the type {letter}{width}")),
    }
}

fn literal(text: &str, width: Option<u32>) -> Parsed<Number> {
    let unreadable = || format!("the number {text}");
    if text.contains('.') {
        let value = text.trim_end_matches('F').parse().map_err(|_| unreadable())?;
        let width = width.unwrap_or(if text.ends_with('F') { 32 } else { 64 });
        return Ok(Format::of(width).round(value, false));
    }
    let digits = text.trim_end_matches(['U', 'L']);
    let value = digits.strip_prefix("0x").map_or(digits.parse(), |h| u128::from_str_radix(h, 16));
    let width = width.unwrap_or(if text.ends_with("LL") { 64 } else { 32 });
    let kind = if text.contains('U') { Kind::Unsigned } else { Kind::Signed };
    Ok(Number::new(value.map_err(|_| unreadable())?, width, kind))
}

impl<'a> Parser<'a> {
    fn peek(&self) -> &'a str {
        self.0.first().copied().unwrap_or("")
    }

    fn next(&mut self) -> &'a str {
        self.0.split_off_first().copied().unwrap_or("")
    }

    fn take(&mut self, token: &str) -> bool {
        self.peek() == token && self.next() == token
    }

    fn expect(&mut self, token: &str) -> Parsed<()> {
        if self.take(token) { Ok(()) } else { Err(format!("`{}` for `{token}`", self.peek())) }
    }

    fn count(&mut self) -> Parsed<u32> {
        self.next().parse().map_err(|_| "a size that is no number".into())
    }

    fn block(&mut self) -> Parsed<Vec<Statement>> {
        let mut statements = Vec::new();
        while !["", ")", "else", "elsif", "endif", "endfor"].contains(&self.peek()) {
            statements.push(self.statement()?);
            self.take(";");
        }
        Ok(statements)
    }

    fn statement(&mut self) -> Parsed<Statement> {
        Ok(if self.take("if") {
            self.branches()?
        } else if self.take("for") {
            let name = self.next().into();
            self.expect("in")?;
            let first = self.binary(0)?;
            self.expect(":")?;
            let last = self.expression()?;
            self.expect("do")?;
            let body = self.block()?;
            self.expect("endfor")?;
            Statement::For(name, [first, last], body)
        } else if self.take("declare") {
            let name = self.next().into();
            self.expect(":")?;
            let width = self.count()?;
            self.expect("'")?;
            let zero = Number::new(0, width, kind_of(self.next(), width)?);
            let length = self.take("[").then(|| self.count()).transpose()?;
            self.take("]");
            Statement::Declare(name, zero, length.map(|length| length as usize))
        } else if self.take("break") {
            Statement::Break
        } else if self.take("return") {
            Statement::Return(self.expression()?)
        } else if let [name, "=", "lambda", "(", rest @ ..] = self.0 {
            self.0 = rest;
            let tokens =
                std::iter::from_fn(|| Some(self.next()).filter(|t| !matches!(*t, ")" | "")));
            let parameters = tokens.filter(|token| *token != ",").map(String::from).collect();
            self.expect("(")?;
            let body = self.block()?;
            self.expect(")")?;
            Statement::Lambda(name.to_string(), Rc::new((parameters, body)))
        } else {
            Statement::Evaluate(self.expression()?)
        })
    }

    fn branches(&mut self) -> Parsed<Statement> {
        let mut branches = Vec::new();
        while branches.is_empty() || self.take("elsif") {
            let condition = self.expression()?;
            self.expect("then")?;
            branches.push((condition, self.block()?));
        }
        if self.take("else") {
            branches.push((Expression::Literal(Number::unsigned(true, 1)), self.block()?));
        }
        self.expect("endif").map(|()| Statement::If(branches))
    }

    fn expression(&mut self) -> Parsed<Expression> {
        let first = self.binary(0)?;
        if self.take("?") {
            let yes = self.expression()?;
            self.expect(":")?;
            return Ok(Expression::Select(Box::new([first, yes, self.expression()?])));
        }
        if !["=", "+=", "-=", "*=", "&=", "|=", "^="].contains(&self.peek()) {
            return Ok(first);
        }
        let operator = self.next().strip_suffix('=').filter(|operator| !operator.is_empty());
        Ok(Expression::Assignment(
            operator.map(String::from),
            Box::new([first, self.expression()?]),
        ))
    }

    fn binary(&mut self, level: usize) -> Parsed<Expression> {
        let Some(operators) = OPERATORS.get(level) else { return self.unary() };
        let mut left = self.binary(level + 1)?;
        while operators.contains(&self.peek()) {
            let operator = self.next().into();
            left = Expression::Binary(operator, Box::new([left, self.binary(level + 1)?]));
        }
        Ok(left)
    }

    fn unary(&mut self) -> Parsed<Expression> {
        if ["-", "+", "~", "!"].contains(&self.peek()) {
            return Ok(Expression::Unary(self.next().into(), Box::new(self.unary()?)));
        }
        let mut value = self.primary()?;
        loop {
            value = if self.take(".") {
                let ty = self.next();
                let (letter, digits) = ty.split_at(ty.find(char::is_numeric).unwrap_or(0));
                let width = digits.parse().map_err(|_| format!("the field {ty}"))?;
                Expression::Typed(Box::new(value), width, kind_of(letter, width)?)
            } else if self.take("[") {
                Expression::Index(Box::new(value), self.list(":", "]")?)
            } else {
                return Ok(value);
            };
        }
    }

    fn list(&mut self, separator: &str, end: &str) -> Parsed<Vec<Expression>> {
        let mut items = vec![self.expression()?];
        while self.take(separator) {
            items.push(self.expression()?);
        }
        self.expect(end).map(|()| items)
    }

    fn primary(&mut self) -> Parsed<Expression> {
        let token = self.next();
        Ok(match token.chars().next() {
            Some('(') => self.list(",", ")")?.remove(0),
            Some('{') => Expression::Concatenation(self.list(",", "}")?),
            Some('0'..='9') if self.take("'") => {
                let width = token.parse().map_err(|_| format!("the size {token}"))?;
                let negated = self.take("-");
                match self.next() {
                    letter if self.peek() == "(" => {
                        Expression::Cast(Box::new(self.primary()?), width, kind_of(letter, width)?)
                    }
                    text if negated => {
                        let magnitude = Expression::Literal(literal(text, Some(width))?);
                        Expression::Unary("-".into(), Box::new(magnitude))
                    }
                    text => Expression::Literal(literal(text, Some(width))?),
                }
            }
            Some('0'..='9') => Expression::Literal(literal(token, None)?),
            Some('a'..='z' | 'A'..='Z') if self.take("(") => {
                Expression::Call(token.into(), self.list(",", ")")?)
            }
            Some('a'..='z' | 'A'..='Z') => Expression::Name(token.into()),
            _ => return Err(format!("`{token}` for an expression")),
        })
    }
}
