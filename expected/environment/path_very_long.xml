<case title="A very long PATH does not break the compiler">
  <origin>https://forums.developer.nvidia.com/</origin>
  <build>
    <path entry="one-of-many-installed-tools" repeat="400"/>
  </build>
  <builds/>
  <output is="started" needs-gpu="no"/>
  <output is="result=42"/>
</case>
