package culture

// The row kernels in use. Builds with vector instructions replace them while initialising.
var (
	integrate  = plainIntegrate
	pairSpikes = plainPairSpikes
	carryTags  = plainCarryTags
	creditTags = plainCreditTags
	peak       = plainPeak
	exceeding  = plainExceeding
	reweigh    = plainReweigh
	scale      = plainScale
	sumSubsets = plainSumSubsets
)
