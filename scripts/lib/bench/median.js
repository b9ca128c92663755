// The figure that the benchmark reports.

/** The middle of an odd number of values. @param {number[]} values */
export const medianOf = (values) => Number(values.toSorted((a, b) => a - b)[values.length >> 1]);
