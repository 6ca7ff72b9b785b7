import { readJoinLink } from '../../studies/live/link';
import { newMemory, Phone, type PhoneMemory, type PhoneState } from '../../studies/live/phone';
import { kept } from '../kept';

/** This phone in the class that its link names. Throws if the link is not whole. */
export class Joined {
  state: PhoneState;
  readonly phone: Phone;

  constructor(address: string) {
    const link = readJoinLink(address);
    const key = `throughline.joined.${link.classKey.slice(0, 8).join('-')}`;
    // A browser that stores nothing can still take part, until it reloads.
    const memory = kept<PhoneMemory>('localStorage', key);
    this.phone = new Phone(link, memory.read() ?? newMemory(), (state) => {
      this.state = state;
      const { secret, waiting, late, sent, marks } = state;
      memory.write({ secret, waiting, late, sent, marks });
    });
    this.state = $state.raw(this.phone.state);
  }
}
