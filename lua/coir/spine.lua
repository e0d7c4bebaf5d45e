-- The table `sp`, in which cocos2d-x keeps Spine's skeletons.
return require("coir.absent").namespace("sp")
