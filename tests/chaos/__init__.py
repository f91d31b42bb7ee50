"""Many tables of randomly tapping players, with failing calls and real SIGKILLs."""
