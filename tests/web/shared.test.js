import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { Cutoff } from "../../web/shared/cutoff.ts";
import { Latest } from "../../web/shared/latest.ts";
import { stops } from "../../web/shared/slider.ts";

const SEEDED = { seed: 1 };

const rankings = fc.array(fc.integer({ min: 1, max: 40 }), { minLength: 1, maxLength: 30 }).chain((lengths) => {
  const size = fc.integer({ min: 1, max: lengths.length });
  const ranks = fc.shuffledSubarray([...lengths.keys()], { minLength: lengths.length });
  return fc.tuple(ranks, size, size).map(([order, one, other]) => ({
    sentences: lengths.map((words, index) => ({ words, start: 100 * index, rank: order[index] })),
    shortest: Math.min(one, other),
    longest: Math.max(one, other),
  }));
});

test("the extract is the longest prefix of the ranking that fits, within the bounds, in document order", () => {
  const property = fc.property(rankings, fc.nat(600), (ranking, budget) => {
    const prefix = (size) => ranking.sentences.filter(({ rank }) => rank < size);
    const words = (size) => prefix(size).reduce((total, each) => total + each.words, 0);
    let expected = ranking.longest;
    while (expected > ranking.shortest && words(expected) > budget) expected--;

    const cutoff = new Cutoff(ranking);
    assert.equal(cutoff.count(budget), expected);
    assert.equal(cutoff.words(expected), words(expected));
    assert.deepEqual(cutoff.extract(expected), prefix(expected));
  });
  fc.assert(property, SEEDED);
});

test("the slider reaches both ends and the current size, in few steps", () => {
  const sizes = fc.array(fc.nat(100_000), { minLength: 3, maxLength: 3 });
  const property = fc.property(sizes, (three) => {
    const [shortest, current, longest] = three.sort((a, b) => a - b);
    const found = stops(shortest, longest, current);
    assert.deepEqual([found[0], found.at(-1)], [shortest, longest]);
    assert.ok(found.includes(current) && found.length < 150);
  });
  fc.assert(property, SEEDED);
  assert.deepEqual(stops(1, 6, 3), [1, 2, 3, 4, 5, 6]);
});

test("only the latest request delivers, in whatever order they settle", async () => {
  const property = fc.asyncProperty(fc.scheduler(), fc.array(fc.boolean(), { minLength: 1 }), async (order, fails) => {
    const latest = new Latest();
    const delivered = [];
    const runs = fails.map((failing, index) => {
      const request = async () => {
        await order.schedule(Promise.resolve());
        if (failing) throw new Error(`error ${index}`);
        return `result ${index}`;
      };
      return latest.run(
        request,
        (result) => delivered.push(result),
        ({ message }) => delivered.push(message),
      );
    });
    await order.waitFor(Promise.all(runs));
    assert.deepEqual(delivered, [`${fails.at(-1) ? "error" : "result"} ${fails.length - 1}`]);
  });
  await fc.assert(property, SEEDED);
});
