"""Many tables of randomly tapping players, with failing calls, an unsteady host and real SIGKILLs."""
