//! One person's attempts and allowances, whose marks may have to be withheld.

use serde::Serialize;
use sqlx::FromRow;

use super::{Snowflake, Utc};
use crate::model::{AttemptId, TestId, UserId};
use crate::store::statement::rows;
use crate::store::{Result, Store};

#[derive(FromRow, Serialize)]
pub struct ExportedAllowance {
    #[serde(skip)]
    pub test_id: TestId,
    test: String,
    until_utc: Option<Utc>,
    retake: u8,
    best_counts: u8,
    excused: u8,
    /// A mark, and so withheld as marks are.
    pub entered_points: Option<f64>,
    entered_out_of: Option<u32>,
}

/// A ruling for one student alone.
#[derive(FromRow, Serialize)]
struct OwnRuling {
    prompt: String,
    typed: String,
    points: f64,
}

#[derive(FromRow, Serialize)]
pub struct ExportedAttempt {
    #[serde(skip)]
    id: AttemptId,
    #[serde(skip)]
    pub test_id: TestId,
    server_id: Snowflake,
    test: String,
    attempt: u32,
    started_utc: Utc,
    ends_utc: Option<Utc>,
    handed_in_utc: Option<Utc>,
    extra_seconds: u32,
    preview: u8,
    #[sqlx(skip)]
    pub marks_withheld: u8,
    #[sqlx(skip)]
    answers_withheld: u8,
    #[sqlx(skip)]
    answers: Vec<ExportedAnswer>,
    #[sqlx(skip)]
    own_rulings: Vec<OwnRuling>,
}

#[derive(FromRow, Serialize)]
struct ExportedAnswer {
    prompt: String,
    typed: String,
    /// 1 for a full mark, and 0 for less.
    mark: Option<u8>,
    /// 0, 0.5 or 1.
    points: Option<f64>,
    question_dropped: u8,
    answered_utc: Utc,
    marking: Option<String>,
    tries: u32,
}

impl ExportedAttempt {
    pub fn withhold_marks(&mut self) {
        self.marks_withheld = 1;
        self.own_rulings.clear();
        for answer in &mut self.answers {
            answer.mark = None;
            answer.points = None;
        }
    }

    pub fn withhold_answers(&mut self) {
        self.withhold_marks();
        self.answers_withheld = 1;
        self.answers.clear();
    }
}

impl Store {
    /// No mark is withheld yet: the caller applies the secrecy rule.
    pub async fn allowances_of(&self, user: UserId) -> Result<Vec<ExportedAllowance>> {
        let query = rows!(
            ExportedAllowance,
            "SELECT test.id AS test_id, name AS test, until AS until_utc, retake, best AS best_counts,
                    excused, entered / 2.0 AS entered_points, entered_out_of
             FROM allowance JOIN test ON test.id = allowance.test WHERE player = {user}",
            user,
        );
        query.all(self).await
    }

    /// No mark is withheld yet: the caller applies the secrecy rule.
    pub async fn attempts_of(&self, user: UserId) -> Result<Vec<ExportedAttempt>> {
        let mut attempts = rows!(
            ExportedAttempt,
            "SELECT attempt.id, test.id AS test_id, space AS server_id, name AS test, number AS attempt,
                    started_at AS started_utc, ends_at AS ends_utc, handed_in_at AS handed_in_utc,
                    extra / 1000 AS extra_seconds, purpose > 0 AS preview
             FROM attempt JOIN test ON test.id = attempt.test WHERE player = {user} ORDER BY attempt.id",
            user,
        ).all(self).await?;
        for attempt in &mut attempts {
            let answers = rows!(
                ExportedAnswer,
                "SELECT prompt, typed, earned / 2 AS mark, earned / 2.0 AS points, marking, tries,
                        dropped AS question_dropped, answered_at AS answered_utc
                 FROM marked_answer JOIN test_card USING (test, position)
                 WHERE attempt = {attempt} AND test = {test}",
                attempt = attempt.id,
                test = attempt.test_id,
            );
            let rulings = rows!(
                OwnRuling,
                "SELECT prompt, typed, halves / 2.0 AS points
                 FROM ruling JOIN test_card USING (test, position)
                 WHERE test = {test} AND player = {user} ORDER BY ruling.id",
                test = attempt.test_id,
                user,
            );
            attempt.answers = answers.all(self).await?;
            attempt.own_rulings = rulings.all(self).await?;
        }
        Ok(attempts)
    }
}
