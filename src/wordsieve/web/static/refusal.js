/** Why a request was not answered: the API's `Problem`. */
export class Refusal extends Error {
  constructor({ error, ...problem }) {
    super(error);
    Object.assign(this, { corrections: [], spellings: [], options: [] }, problem);
  }
}
