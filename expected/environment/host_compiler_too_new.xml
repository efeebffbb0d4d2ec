<case title="A host compiler that is too new fails the build with a message that says so">
  <origin>https://forums.developer.nvidia.com/</origin>
  <build>
    <host-compiler version="99"/>
  </build>
  <builds is="no" message="unsupported GNU version"/>
</case>
