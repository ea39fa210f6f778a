package reprise.royale;

import reprise.contract.AdapterContract;
import reprise.contract.Replay;

class RoyaleContractTest extends AdapterContract {
  @Override
  protected Replay read(String name) throws Exception {
    return new RoyaleReplay(name);
  }
}
