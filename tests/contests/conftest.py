from tests.ranks.conftest import ledger as ledger
