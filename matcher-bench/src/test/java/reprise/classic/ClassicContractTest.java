package reprise.classic;

import reprise.contract.AdapterContract;
import reprise.contract.Replay;

class ClassicContractTest extends AdapterContract {
  @Override
  protected Replay read(String name) throws Exception {
    return new ClassicReplay(name);
  }
}
