/** The quiz's prompt: it is answered on the bench, and corrected here. */

import { _ } from "../../../shell/i18n.js";
import { correction } from "../text/quiz.js";
import { openQuestion } from "../things.js";

/** @import { Action, Prompt, Scene } from "../types.js" */

/**
 * @param {Scene} scene
 * @returns {Action}
 */
function leave({ shell, play }) {
  const label = _("Skip the quiz");
  const move = /** @type {const} */ ({ type: "leave_quiz" });
  const run = () =>
    shell.choose(_("Leave the remaining questions unanswered?"), [
      { label: _("Keep answering"), run: () => {} },
      { label, run: () => play(move), primary: true },
    ]);
  return { label, move, run };
}

/**
 * @param {Scene} scene
 * @returns {Prompt}
 */
export function quizPrompt(scene) {
  const question = openQuestion(scene);
  const [n, total] = [scene.view.quiz?.questions.length ?? 0, scene.view.quiz?.length ?? 0];
  if (!question?.given) {
    const text = _("Question {n} of {total}: tap your answer. It does not change who wins.", {
      n,
      total,
    });
    return { text, actions: [leave(scene)] };
  }
  const move = /** @type {const} */ ({ type: "next_question" });
  const label = n < total ? _("Next question") : _("Finish the quiz");
  return {
    text: correction(question, scene.card),
    actions: [{ label, primary: true, move, run: () => scene.play(move) }],
  };
}
