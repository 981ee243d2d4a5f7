// What the library and its agents should be after a sequence of changes, kept as simply as possible.
export class Model {
  /** {id, texts, labels, deleted} */
  items = [];
  /** {id, prompt, given}, where `given` is the apply that it last got. */
  agents = [];
  /** {id, item, version, text, targets: [{agent, before, undone}]} */
  applies = [];

  get live() {
    return this.items.filter((item) => !item.deleted);
  }

  released(item) {
    return item.labels.production ?? item.texts.length;
  }

  edit(item, text) {
    if (item.texts.at(-1) !== text) item.texts.push(text);
  }

  apply(id, item, agents) {
    const version = this.released(item);
    const targets = agents.map((agent) => ({ agent, before: { ...agent }, undone: false }));
    const apply = { id, item, version, text: item.texts[version - 1], targets };
    for (const agent of agents) Object.assign(agent, { prompt: apply.text, given: apply });
    this.applies.push(apply);
  }

  /** Gives the number of agents restored. */
  undo(apply) {
    const untouched = apply.targets.filter(
      ({ agent, undone }) => !undone && agent.given === apply && agent.prompt === apply.text,
    );
    for (const target of untouched) {
      Object.assign(target.agent, target.before);
      target.undone = true;
    }
    return untouched.length;
  }

  boundTo(item) {
    const texts = [item.texts.at(-1), item.texts[this.released(item) - 1]];
    return this.agents.filter((agent) => texts.includes(agent.prompt));
  }

  status({ prompt, given: { item, text } }) {
    if (prompt !== text) return 'edited';
    return !item.deleted && item.texts[this.released(item) - 1] !== text ? 'behind' : 'current';
  }
}
