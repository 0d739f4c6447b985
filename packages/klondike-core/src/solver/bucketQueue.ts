/**
 * A priority queue of numbers whose priorities are small whole numbers, so that a list for each
 * priority does the work of a heap. The lowest comes out first, and of equals the newest.
 */
export class BucketQueue {
  private readonly buckets: (number[] | undefined)[] = [];
  private lowest = Infinity;

  push(item: number, priority: number): void {
    const { buckets } = this;
    // Filling the gap keeps the array dense, which engines index far faster than a sparse one.
    while (buckets.length <= priority) buckets.push(undefined);
    (buckets[priority] ??= []).push(item);
    if (priority < this.lowest) this.lowest = priority;
  }

  pop(): number | undefined {
    for (; this.lowest < this.buckets.length; this.lowest++) {
      const bucket = this.buckets[this.lowest];
      if (bucket?.length) return bucket.pop();
    }
    return undefined;
  }
}
